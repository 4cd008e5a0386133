import type { Tally } from "./types";
import { lookOf } from "./wording";

type Part = [title: string, look: string, games: number];

/** The parts of a bar of results: as the named player fared, or else by the side that won. */
export function sharesOf(tally: Tally, sides: string[]) {
  const { games, results, won, lost = 0 } = tally;
  const [first, halved, second, open] = ["1-0", "1/2-1/2", "0-1", "*"].map((r) => results[r] ?? 0);
  const drawn = tally.drawn ?? halved;
  const [left, right]: Part[] =
    won === undefined
      ? [
          [`${sides[0]} won`, lookOf(sides, 0), first],
          [`${sides[1]} won`, lookOf(sides, 1), second],
        ]
      : [
          ["won", "won", won],
          ["lost", "lost", lost],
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
export function scoredForFirst<Row extends Tally>(tally: Row, sides: string[]): Row {
  if (tally.won !== undefined || tally.score_of !== sides[1]) return tally;
  const count = (result: string) => tally.results[result] ?? 0;
  const points = count("1-0") + (count("1/2-1/2") + count("1/2-0")) / 2;
  const finished = tally.games - count("*");
  return { ...tally, points, score: finished > 0 ? points / finished : null, score_of: sides[0] };
}
