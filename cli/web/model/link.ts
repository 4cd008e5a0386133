import { Cursor, endOf, settle } from "./cursor";
import type { Tree } from "./types";

function singleMovesOf(tree: Tree, sides: string[], text: string): number | null {
  const length = endOf(tree, 0).move;
  if (/^-?\d+$/.test(text)) return Number(text) < 0 ? length + Number(text) : Number(text);
  const [, pair, letter] = /^(\d+)([a-z])$/.exec(text.toLowerCase()) ?? [];
  const side = sides.findIndex((name) => name[0].toLowerCase() === letter);
  if (tree.first_half === null || side < 0) return null;
  return 2 * Number(pair) + side - tree.first_half + 1;
}

/** Reads `move`, `line` and `flip`. `fault` says if there is no such move. */
export function readPlace(tree: Tree, sides: string[], link: URLSearchParams) {
  const text = link.get("move") ?? "0";
  const move = singleMovesOf(tree, sides, text);
  const cursor = settle(tree, { line: Number(link.get("line")), move: move ?? 0 });
  return {
    cursor,
    flipped: link.get("flip") === "1",
    fault: cursor.move === move ? "" : `This game has no move “${text}”.`,
  };
}

export function writePlace({ line, move }: Cursor, flipped: boolean): string {
  return `move=${move}${line === 0 ? "" : `&line=${line}`}${flipped ? "&flip=1" : ""}`;
}
