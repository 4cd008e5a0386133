import { Link } from "wouter";
import type { Parameters } from "../../api/client";
import { useLive } from "../../api/queries";
import type { Stats } from "../../api/schema.generated";
import { TakenIn } from "../../filters/TakenIn";
import { Query, urlOf } from "../../model/query";
import { sumOf } from "../../model/tally";
import { counted } from "../../model/wording";
import { linkToPlayer } from "../../shell/links";
import { Empty } from "../../ui/Empty";
import { Heading } from "../../ui/Heading";
import { TallyRow, TallyTable } from "../explore/TallyTable";
import { GameTable } from "../games/GameTable";

type Group = Stats["groups"][number];
const TOP = 10;

function useGroups(query: Parameters<"/api/stats">["query"]): Group[] {
  return useLive("/api/stats", { query }).answer?.groups ?? [];
}

function Breakdown(props: { heading: string; rows: TallyRow[] }) {
  if (props.rows.length === 0) return null;
  return (
    <section className="card flush" aria-label={`By ${props.heading.toLowerCase()}`}>
      <TallyTable {...props} />
    </section>
  );
}

export function PlayerPage({ name }: { name: string }) {
  const [either, white, black] = [{ name: [name] }, { white: name }, { black: name }];
  const latest = { ...either, sort: "date", reverse: true };
  const { answer } = useLive("/api/games", { query: { ...latest, limit: TOP } });
  const asWhite = useGroups({ by: "year", ...white });
  const asBlack = useGroups({ by: "year", ...black });
  const years = [...useGroups({ by: "year", ...either })].sort((a, b) =>
    b.key.localeCompare(a.key),
  );
  const whiteOpenings = useGroups({ by: "opening", ...white, top: TOP });
  const blackOpenings = useGroups({ by: "opening", ...black, top: TOP });
  const opponents = useGroups({ by: "opponent", ...either, top: TOP });

  const gamesWith = (query: Query) => urlOf("/games", query);
  const rowsOf = (groups: Group[], linkTo: (key: string) => string) =>
    groups.map((group) =>
      group.key === "?"
        ? { ...group, title: "Unknown" }
        : { ...group, title: group.key, href: linkTo(group.key) },
    );
  const colours = [
    { ...sumOf(asWhite), title: "As White", href: gamesWith(white) },
    { ...sumOf(asBlack), title: "As Black", href: gamesWith(black) },
  ];
  return (
    <>
      <Heading title={name.replace(/^=/, "")} detail={answer && counted(answer.total, "game")}>
        <Link className="button" href={urlOf("/explore", white)}>
          Explore as White
        </Link>
        <Link className="button" href={urlOf("/explore", { black: name, flip: "1" })}>
          Explore as Black
        </Link>
        <Link className="button" href={gamesWith(latest)}>
          All games
        </Link>
      </Heading>
      <TakenIn spellings={answer?.spellings} />
      {answer?.total === 0 && <Empty title="No games">{answer.hints?.join(" ")}</Empty>}
      <div className="columns">
        <div className="stack">
          <Breakdown heading="Colour" rows={colours.filter(({ games }) => games > 0)} />
          <Breakdown
            heading="Opening as White"
            rows={rowsOf(whiteOpenings, (opening) => gamesWith({ white: name, opening }))}
          />
          <Breakdown
            heading="Opening as Black"
            rows={rowsOf(blackOpenings, (opening) => gamesWith({ black: name, opening }))}
          />
          <Breakdown heading="Opponent" rows={rowsOf(opponents, linkToPlayer)} />
        </div>
        <div className="stack">
          <Breakdown
            heading="Year"
            rows={rowsOf(years, (year) => gamesWith({ name, since: year, until: year }))}
          />
          {answer && answer.total > 0 && (
            <section className="card flush found">
              <h2>Latest games</h2>
              <GameTable games={answer.games} isCompact />
            </section>
          )}
        </div>
      </div>
    </>
  );
}
