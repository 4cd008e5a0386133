import type { Evaluation, Kind, Tree } from "./types";

/** The number before the given single move, counted from 1: "10." or "10…". */
export function moveNumber(firstHalf: number | null, move: number): string {
  if (firstHalf === null || firstHalf < 2) return `${move}.`;
  const half = firstHalf + move - 1;
  return `${Math.floor(half / 2)}${half % 2 === 0 ? "." : "…"}`;
}

/** 0 if the first side makes that single move, else 1. */
export function sideOf(firstHalf: number | null, move: number): number {
  return firstHalf === null ? 0 : (firstHalf + move - 1) % 2;
}

/** Each of these moves, which follow so many others, with its number if it needs one. */
export function numbered(firstHalf: number | null, before: number, moves: string[]): string[] {
  return moves.map((move, index) =>
    index === 0 || sideOf(firstHalf, before + index + 1) === 0
      ? `${moveNumber(firstHalf, before + index + 1)} ${move}`
      : move,
  );
}

/** "5. Bd3" for the moves from the start that end with it. */
export function lastMoveText(firstHalf: number | null, moves: string[]): string {
  return moves.length === 0
    ? "the start"
    : `${moveNumber(firstHalf, moves.length)} ${moves.at(-1)}`;
}

export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const padded = (part: number) => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  if (minutes < 60) return `${minutes}:${padded(whole)}`;
  return `${Math.floor(minutes / 60)}:${padded(minutes)}:${padded(whole)}`;
}

export function evaluationText({ eval: score, mate }: Evaluation): string {
  if (typeof mate === "number") return `#${mate}`;
  if (typeof score !== "number") return "";
  return `${score > 0 ? "+" : ""}${(score / 100).toFixed(2)}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function percent(share: number | null): string {
  return share === null ? "–" : `${Math.round(share * 100)}%`;
}

export function resultText(result: string): string {
  return result === "1/2-1/2" ? "½–½" : result.replace("-", "–");
}

/** A result as the players of that game write it: a win in international draughts is "2–0". */
export function outcomeText(result: string, kind?: Pick<Kind, "results">): string {
  return resultText(kind?.results[["1-0", "1/2-1/2", "0-1"].indexOf(result)] ?? result);
}

/** Each side's rating, or else its rank. */
export function strengthsOf({ ratings, tags }: Pick<Tree, "ratings" | "tags">, kind: Kind) {
  return ratings.map((rating, side) => String(rating ?? known(tags[kind.rank_tags[side]])));
}

export function strengthsText(strengths: string[]): string {
  return strengths.some(Boolean) ? strengths.map((strength) => strength || "?").join(" – ") : "";
}

/** Such as "Komi 6.5". */
export function termsOf({ tags }: Tree, kind: Kind): string[] {
  return kind.terms.flatMap(([tag, word]) => (known(tags[tag]) ? `${word} ${tags[tag]}` : []));
}

/** Only a verdict touches its move, since "Nf3+=" would read as a check. */
export function withSigns(played: string, signs: string[] = []): string {
  return signs.reduce(
    (text, sign) => (text === played && /^[!?]/.test(sign) ? text + sign : `${text} ${sign}`),
    played,
  );
}

/** The colour that stands for a side. */
export const lookOf = (sides: string[], side: number) =>
  side === (sides[0] === "Black" ? 0 : 1) ? "dark" : "light";

/** A tag's value without its unknown parts: "1858.??.??" is "1858", and "?" is nothing. */
export function known(value?: string | null): string {
  return (value ?? "").replace(/(\.\?\?)+$/, "").replace(/^[?.-]+$/, "");
}

export function occasionOf({ tags, date }: Tree): string {
  // Online games give their whole address as the site.
  const site = tags.Site?.replace(/^https?:\/\/(?:www\.)?([^/]+).*/, "$1");
  return [tags.Event, site, date].map(known).filter(Boolean).join(" · ");
}

export function timeText(time: string | null): string {
  const date = new Date(time ?? "");
  return isNaN(date.getTime())
    ? (time ?? "")
    : date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
