// A path is the moves from the start to a place. Unlike a cursor, it outlasts an edit.
import { continuations, Cursor, endOf, movesTo, playedAt, START } from "./cursor";
import type { Tree } from "./types";
import { numbered } from "./wording";

export type Path = string[];

/** A variation may repeat the move that it replaces, so one path may lead to several places. */
const onwardFrom = (tree: Tree, places: Cursor[]) =>
  places.flatMap((place) => continuations(tree, place));

function placesOf(tree: Tree, path: Path): Cursor[] {
  let places = [START];
  for (const move of path) {
    const next = onwardFrom(tree, places).filter((place) => playedAt(tree, place) === move);
    if (next.length === 0) break;
    places = next;
  }
  return places;
}

/** The last place on the path that the tree has. */
export const follow = (tree: Tree, path: Path) => placesOf(tree, path)[0];

export const hasPath = (tree: Tree, path: Path) => follow(tree, path).move === path.length;

/** Each different move that the tree has after the path, with the line's own first. */
export function branchesAfter(tree: Tree, path: Path): Cursor[] {
  const places = placesOf(tree, path);
  const onward = places[0].move === path.length ? onwardFrom(tree, places) : [];
  const moves = onward.map((place) => playedAt(tree, place));
  return onward.filter((_, index) => moves.indexOf(moves[index]) === index);
}

/** A path names the first of equal moves. So a line that repeats one is known by where it differs. */
export function firstOwnMove(tree: Tree, { line, move }: Cursor): Cursor | undefined {
  for (; move <= endOf(tree, line).move; move++)
    if (follow(tree, movesTo(tree, { line, move })).line === line) return { line, move };
}

/** A path as the API takes it. */
export const atOf = (path: Path) => path.join(" ") || "start";

/** The place that such a text names, with move numbers or without. A move may be several words. */
export function placeNamed(tree: Tree, at: string): Cursor | undefined {
  let rest =
    at === "start"
      ? ""
      : `${at} `
          .replace(/(^|\s)\d+[.…]+/g, " ")
          .replace(/\s+/g, " ")
          .trimStart();
  let places = [START];
  while (rest !== "" && places.length > 0) {
    places = onwardFrom(tree, places).filter((next) => rest.startsWith(`${playedAt(tree, next)} `));
    if (places.length > 0) rest = rest.slice(playedAt(tree, places[0]).length + 1);
  }
  return places[0];
}

/** How many moves the place and all that follows it hold, its own alternatives aside. */
export function sizeFrom(tree: Tree, { line, move }: Cursor): number {
  const { before, nodes } = tree.lines[line];
  const later = nodes.slice(move - before);
  const waiting = later.flatMap((node) => node[4]?.lines ?? []);
  let size = 1 + later.length;
  for (const variation of waiting) {
    size += tree.lines[variation].nodes.length;
    for (const node of tree.lines[variation].nodes) waiting.push(...(node[4]?.lines ?? []));
  }
  return size;
}

/** The line through a place, from the start to its end, as other programs read it. */
export function lineText(tree: Tree, { line }: Cursor): string {
  return numbered(tree.first_half, 0, movesTo(tree, endOf(tree, line)))
    .join(" ")
    .replace("…", "...");
}
