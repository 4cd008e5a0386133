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

/** Tests whether some texts have all the words of a filter, whatever their case and accents. */
export function hasWords(filter: string): (texts: string[]) => boolean {
  const words = folded(filter).split(/\s+/).filter(Boolean);
  return (texts) => {
    const text = words.length > 0 ? folded(texts.join(" ")) : "";
    return words.every((word) => text.includes(word));
  };
}
