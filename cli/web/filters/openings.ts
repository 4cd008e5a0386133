import { folded } from "../model/matching";

const MOST_SUGGESTED = 20;

const wordsOf = (text: string) => folded(text).match(/[\p{L}\d]+/gu) ?? [];

/** Each name, and each of its beginnings such as "Sicilian", with the most played first. */
export function rankedOpenings(groups: { key: string; games: number }[]): string[] {
  const counts = new Map<string, number>();
  for (const { key, games } of groups.filter((group) => group.key !== "?")) {
    for (const { index } of key.matchAll(/[:,] |$/g)) {
      const name = key.slice(0, index);
      counts.set(name, (counts.get(name) ?? 0) + games);
    }
  }
  return [...counts].sort((one, other) => other[1] - one[1]).map(([name]) => name);
}

/** The first few names in which each word of the text begins a word. */
export function openingsLike(text: string, names: string[]): string[] {
  const starts = wordsOf(text);
  const fits = (words: string[]) =>
    starts.every((start) => words.some((word) => word.startsWith(start)));
  return names.filter((name) => fits(wordsOf(name))).slice(0, MOST_SUGGESTED);
}
