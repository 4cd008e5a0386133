import { notesAt, START } from "./cursor";
import { Shape, shapesOf } from "./shapes";
import type { Changes, MoveNode, Tree } from "./types";

/** The letters on each occupied cell. */
export type Placement = Map<number, string>;

/** All that the board draws of one position. */
export interface Scene {
  pieces: Placement;
  marked?: number[];
  frozen?: number[];
  taken?: Placement;
  shapes?: Shape[];
}

function entriesOf(changes: Changes): [number, string][] {
  return changes
    .split(" ")
    .filter(Boolean)
    .map((word) => [parseInt(word, 10), word.replace(/^\d+/, "")]);
}

export function placementOf(changes: Changes): Placement {
  return new Map([...new Map(entriesOf(changes))].filter(([, letters]) => letters !== ""));
}

export function changesOf(placement: Placement): Changes {
  return [...placement].map(([cell, letters]) => `${cell}${letters}`).join(" ");
}

export function sceneAfter(tree: Tree, path: MoveNode[]): Scene {
  const pieces = placementOf([tree.start.pieces, ...path.map((node) => node[3])].join(" "));
  if (path.length === 0)
    return { pieces, frozen: tree.start.frozen, shapes: shapesOf(notesAt(tree, START)) };
  const [, , , changes, more] = path[path.length - 1];
  return {
    pieces,
    marked: more?.marked ?? entriesOf(changes).map(([cell]) => cell),
    frozen: more?.frozen,
    taken: placementOf(more?.taken ?? ""),
    shapes: shapesOf(more ?? {}),
  };
}
