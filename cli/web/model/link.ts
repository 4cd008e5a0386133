import { Cursor, endOf, settle, START } from "./cursor";
import { placeNamed } from "./path";
import type { Query } from "./query";
import type { Tree } from "./types";

function singleMovesOf(tree: Tree, sides: string[], text: string): number | null {
  const length = endOf(tree, 0).move;
  if (/^-?\d+$/.test(text)) return Number(text) < 0 ? length + Number(text) : Number(text);
  const [, pair, letter] = /^(\d+)([a-z])$/.exec(text.toLowerCase()) ?? [];
  const side = sides.findIndex((name) => name[0].toLowerCase() === letter);
  if (tree.first_half === null || tree.first_half < 2 || side < 0) return null;
  return 2 * Number(pair) + side - tree.first_half + 1;
}

/** Reads `move` and `line`, or else `at`; and `flip`. `fault` says if there is no such move. */
export function readPlace(tree: Tree, sides: string[], link: URLSearchParams) {
  const flipped = link.get("flip") === "1";
  const at = link.get("at");
  if (at !== null) {
    const named = placeNamed(tree, at);
    return {
      cursor: named ?? START,
      flipped,
      fault: named ? "" : `This game has no line “${at}”.`,
    };
  }
  const text = link.get("move") ?? "0";
  const move = singleMovesOf(tree, sides, text);
  const cursor = settle(tree, { line: Number(link.get("line")), move: move ?? 0 });
  return { cursor, flipped, fault: cursor.move === move ? "" : `This game has no move “${text}”.` };
}

/** What a link changes, to name this place. */
export function writePlace({ line, move }: Cursor, flipped: boolean): Query {
  return { at: null, move: String(move), line, flip: Number(flipped) };
}
