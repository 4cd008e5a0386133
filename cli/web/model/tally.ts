import type { Tally } from "./types";
import { lookOf } from "./wording";

type Part = [title: string, look: string, games: number];

/** The parts of a bar of results: by the side that won or, with no `sides`, as one player fared. */
export function sharesOf({ games, results, points }: Tally, sides?: string[]) {
  const [first, drawn, second, open] = ["1-0", "1/2-1/2", "0-1", "*"].map((r) => results[r] ?? 0);
  const won = Math.floor(points - drawn / 2);
  const [left, right]: Part[] = sides
    ? [
        [`${sides[0]} won`, lookOf(sides, 0), first],
        [`${sides[1]} won`, lookOf(sides, 1), second],
      ]
    : [
        ["won", "won", won],
        ["lost", "lost", games - open - drawn - won],
      ];
  const other = games - left[2] - drawn - right[2] - open;
  const parts: Part[] = [
    left,
    ["drawn", "drawn", drawn],
    right,
    ["other results", "other", other],
    ["unfinished", "open", open],
  ];
  return parts
    .map(([title, look, count]) => ({ title, look, share: count / games }))
    .filter(({ share }) => share > 0);
}

/** The server scores for White, but a table that names Black first must score for Black. */
export function scoredForFirst<Row extends Tally>(tally: Row, sides?: string[]): Row {
  if (!sides || tally.score_of !== sides[1]) return tally;
  const count = (result: string) => tally.results[result] ?? 0;
  const points = count("1-0") + (count("1/2-1/2") + count("1/2-0")) / 2;
  const finished = tally.games - count("*");
  return { ...tally, points, score: finished > 0 ? points / finished : null, score_of: sides[0] };
}

export function sumOf(groups: Tally[]): Tally {
  const sum = (of: (group: Tally) => number | undefined) =>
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
    score_of: groups[0]?.score_of ?? "",
    elo: rated > 0 ? eloSum / rated / 2 : null,
  };
}
