import type { Tally } from "../api/answers";

type Part = [title: string, look: string, games: number];

/** The parts of a bar of results: by the side that won or, with no `sides`, as one player fared. */
export function sharesOf({ games, results, points }: Tally, sides?: string[]) {
  const [first, drawn, second, open] = ["1-0", "1/2-1/2", "0-1", "*"].map((r) => results[r] ?? 0);
  const won = Math.floor(points - drawn / 2);
  const looks = sides?.[0] === "Black" ? ["dark", "light"] : ["light", "dark"];
  const [left, right]: Part[] = sides
    ? [[`${sides[0]} won`, looks[0], first], [`${sides[1]} won`, looks[1], second]]
    : [["won", "won", won], ["lost", "lost", games - open - drawn - won]];
  const other = games - left[2] - drawn - right[2] - open;
  const parts: Part[] = [left, ["drawn", "drawn", drawn], right, ["other results", "other", other], ["unfinished", "open", open]];
  return parts
    .map(([title, look, count]) => ({ title, look, share: count / games }))
    .filter(({ share }) => share > 0);
}
