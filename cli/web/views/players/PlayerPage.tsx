import type { GamePage, Tally } from "../../api/answers";
import { Query, urlOf } from "../../api/request";
import { useLive } from "../../api/useGet";
import { TakenIn } from "../../filters/TakenIn";
import { counted } from "../../model/wording";
import { linkToPlayer } from "../../shell/links";
import { Empty } from "../../ui/Empty";
import { Heading } from "../../ui/Heading";
import { Link } from "../../ui/Link";
import { TallyRow, TallyTable } from "../explore/TallyTable";
import { GameTable } from "../games/GameTable";

type Group = Tally & { key: string };
const TOP = 10;

function useGroups(query: Query): Group[] {
  return useLive<{ groups: Group[] }>(urlOf("/api/stats", query)).answer?.groups ?? [];
}

function sumOf(groups: Group[]): Tally {
  const sum = (of: (group: Group) => number | undefined) =>
    groups.reduce((total, group) => total + (of(group) ?? 0), 0);
  const [games, points] = [sum((group) => group.games), sum((group) => group.points)];
  const [rated, eloSum] = [sum((group) => group.rated), sum((group) => group.elo_sum)];
  const [drawn, open] = ["1/2-1/2", "*"].map((result) => sum((group) => group.results[result]));
  return {
    games,
    points,
    rated,
    elo_sum: eloSum,
    results: { "1/2-1/2": drawn, "*": open },
    score: games > open ? points / (games - open) : null,
    score_of: groups[0]?.score_of,
    elo: rated > 0 ? eloSum / rated / 2 : null,
  };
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
  const latest = { name, sort: "date", reverse: "true" };
  const { answer } = useLive<GamePage>(urlOf("/api/games", { ...latest, limit: TOP }));
  const asWhite = useGroups({ by: "year", white: name });
  const asBlack = useGroups({ by: "year", black: name });
  const years = useGroups({ by: "year", name }).sort((a, b) => b.key.localeCompare(a.key));
  const whiteOpenings = useGroups({ by: "opening", white: name, top: TOP });
  const blackOpenings = useGroups({ by: "opening", black: name, top: TOP });
  const opponents = useGroups({ by: "opponent", name, top: TOP });

  const gamesWith = (query: Query) => urlOf("/games", query);
  const rowsOf = (groups: Group[], linkTo: (key: string) => string) =>
    groups.map((group) =>
      group.key === "?"
        ? { ...group, title: "Unknown" }
        : { ...group, title: group.key, href: linkTo(group.key) },
    );
  const colours = [
    { ...sumOf(asWhite), title: "As White", href: gamesWith({ white: name }) },
    { ...sumOf(asBlack), title: "As Black", href: gamesWith({ black: name }) },
  ];
  return (
    <>
      <Heading title={name.replace(/^=/, "")} detail={answer && counted(answer.total, "game")}>
        <Link className="button" href={urlOf("/explore", { white: name })}>Explore as White</Link>
        <Link className="button" href={urlOf("/explore", { black: name, flip: "1" })}>
          Explore as Black
        </Link>
        <Link className="button" href={gamesWith(latest)}>All games</Link>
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
