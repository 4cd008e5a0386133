import { capitalised } from "../../api/labels";
import { useLive } from "../../api/queries";
import type { Filter } from "../../filters/fields";
import type { Kind } from "../../model/types";
import { GameTable } from "../games/GameTable";
import { Breakdown } from "./Breakdown";
import { coloursOf } from "./colours";
import { Failure } from "./Failure";
import { Faults } from "./Faults";
import { Openings } from "./Openings";
import { OverTime } from "./OverTime";
import type { Row } from "./rows";

const LATEST = 8;

const highestFirst = (one: Row, other: Row) => (Number(other.key) || 0) - (Number(one.key) || 0);

function LatestGames({ filter }: { filter: Filter }) {
  const query = { ...filter, sort: "date", reverse: true, limit: LATEST };
  const { answer, refusal } = useLive("/api/games", { query });
  return (
    <section className="card flush" aria-label="Latest games">
      <h2 className="card-head">Latest games</h2>
      <Failure refusal={refusal} />
      {answer && <GameTable games={answer.games} isCompact />}
    </section>
  );
}

/** The tables and charts of the games that a filter selects, for the player that it names. */
export function Report(props: { filter: Filter; kind: Kind; isReviewed: boolean }) {
  const { filter, kind, isReviewed } = props;
  const shared = { filter, isReviewed };
  const colours = coloursOf(kind);
  const placeOf = (key: string) => colours.findIndex(({ colour }) => colour === key);
  const played = useLive("/api/stats", { query: { ...filter, by: "colour" } }).answer?.groups;
  return (
    <div className="report-columns">
      <div className="stack">
        <OverTime {...shared} />
        <Breakdown
          heading="Colour"
          by="colour"
          titleOf={(key) => `As ${colours[placeOf(key)].side}`}
          order={(one, other) => placeOf(one.key) - placeOf(other.key)}
          {...shared}
        />
        <Breakdown heading="Speed" by="speed" titleOf={capitalised} {...shared} />
        {isReviewed && <Faults heading="Phase" by="phase" filter={filter} />}
        {isReviewed && <Faults heading="Time left" by="clock" filter={filter} />}
        <Breakdown
          heading="Opponent’s rating"
          by="opponent_elo"
          titleOf={(key) => `${key}–${Number(key) + 99}`}
          order={highestFirst}
          {...shared}
        />
      </div>
      <div className="stack">
        {colours.map(({ colour, side }) => {
          const games = played?.find(({ key }) => key === colour);
          return (
            games && (
              <Openings key={colour} side={side} filter={games.filter} isReviewed={isReviewed} />
            )
          );
        })}
        <Breakdown heading="Opponent" by="opponent" {...shared} />
        <LatestGames filter={filter} />
      </div>
    </div>
  );
}
