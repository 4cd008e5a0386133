import type { Tree } from "../model/types";

/** These have no accent to strip: the stroke is part of the letter. */
const PLAIN: Record<string, string> = {
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ı: "i",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ß: "ss",
};

/** In lower case and without accents: "Đurić" is "duric". */
export const folded = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase()
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter);

export function gamesMatching(games: Tree[], filter: string): Tree[] {
  const words = folded(filter).split(/\s+/).filter(Boolean);
  if (words.length === 0) return games;
  return games.filter((game) => {
    const text = folded([game.title, game.opening, ...Object.values(game.tags)].join(" "));
    return words.every((word) => text.includes(word));
  });
}
