// What Practise asks for, and when it is over. It needs no rules: the tree has all the answers.
import { continuations, Cursor, notesAt, pathTo, playedAt } from "../model/cursor";
import { atOf, branchesAfter, follow, Path } from "../model/path";
import { Placement, sceneAfter } from "../model/scene";
import type { Kind, Tree } from "../model/types";
import { sideOf } from "../model/wording";

export interface Drill {
  tree: Tree;
  kind: Kind;
  /** The side that the user plays, or null for both. */
  side: number | null;
  /** A repertoire's variations are lines to learn. A master's are only notes. */
  hasVariations: boolean;
}

const BAD_SIGNS = ["?", "??", "?!"];

/** The cells that the move goes from and to, and its piece before and after. Null for a pass. */
export function motionOf(tree: Tree, kind: Kind, place: Cursor) {
  const path = pathTo(tree, place);
  const before = sceneAfter(tree, path.slice(0, -1)).pieces;
  const { pieces: after, marked = [] } = sceneAfter(tree, path);
  if (marked.length === 0) return null;
  // A move lists its cells in order only if they are not simply those that changed.
  const left =
    marked.find((cell) => !after.has(cell)) ??
    marked.find((cell) => kind.cells[cell].ground === "tray");
  const isBackwards = !notesAt(tree, place).marked && left === marked.at(-1);
  const cells = isBackwards ? [...marked].reverse() : marked;
  const [from, to] = [cells[0], cells[cells.length - 1]];
  const lifted = before.get(from) ?? "";
  const landed = [...(after.get(to) ?? "")].find((each) => !before.get(to)?.includes(each));
  if (lifted === "") return { from, to, letter: landed ?? "", becomes: "" };
  const letter = landed && lifted.includes(landed) ? landed : lifted[0];
  // A piece that is still on the board as often as before has not become another.
  const count = (pieces: Placement) => [...pieces.values()].join("").split(letter).length;
  return { from, to, letter, becomes: count(after) < count(before) ? (landed ?? "") : "" };
}

/** Where the sides do not take turns, the second has the dark pieces. */
export function moverOf(tree: Tree, kind: Kind, place: Cursor): number {
  if (tree.first_half !== null) return sideOf(tree.first_half, place.move);
  return Number(kind.pieces[motionOf(tree, kind, place)?.letter ?? ""]?.dark ?? false);
}

/** What may come after the path, and whether the user must find it. It is over if nothing may. */
export function turnAfter({ tree, kind, side, hasVariations }: Drill, path: Path) {
  const all = hasVariations
    ? branchesAfter(tree, path)
    : continuations(tree, follow(tree, path)).slice(0, 1);
  const isOwn =
    all.length > 0 &&
    motionOf(tree, kind, all[0]) !== null &&
    (side === null || moverOf(tree, kind, all[0]) === side);
  const isBad = (place: Cursor) =>
    notesAt(tree, place).glyphs?.some((sign) => BAD_SIGNS.includes(sign));
  // The other side may blunder, but the user's mistakes are not there to be learnt.
  const sound = all.filter((place) => !isBad(place));
  return { isOwn, answers: !isOwn ? all : sound.length > 0 ? sound : all.slice(0, 1) };
}

/** The other side's move: the first that still has something to ask. */
export function replyAfter(drill: Drill, path: Path, learnt: Set<string>): string {
  const moves = turnAfter(drill, path).answers.map((place) => playedAt(drill.tree, place));
  return moves.find((move) => !learnt.has(atOf([...path, move]))) ?? moves[0];
}

/** With the line that has just ended, and each place on it that has no other reply left to meet. */
export function withLearnt(drill: Drill, line: Path, learnt: Set<string>): Set<string> {
  const all = new Set([...learnt, atOf(line)]);
  for (let length = line.length - 1; length >= 0; length--) {
    const path = line.slice(0, length);
    const { isOwn, answers } = turnAfter(drill, path);
    const isMet = (place: Cursor) => all.has(atOf([...path, playedAt(drill.tree, place)]));
    if (!isOwn && !answers.every(isMet)) break;
    all.add(atOf(path));
  }
  return all;
}

/** Whether a typed move is this one, whatever its number, signs and spaces. */
export function isTyped(played: string, text: string): boolean {
  const bare = (move: string) =>
    move
      .replace(/^\d+[.…]+/, "")
      .replace(/[\s+#!?=x:-]/g, "")
      .replaceAll("0", "O");
  return bare(played) === bare(text);
}
