import type { Line, More, MoveNode, Tree } from "./types";

/** A place in a tree: after so many single moves from the game's start, in that line. */
export interface Cursor {
  line: number;
  move: number;
}

export const START: Cursor = { line: 0, move: 0 };

const parentsOf = new WeakMap<Line[], number[]>();

/** The line that holds the move which this one replaces. */
function parentOf({ lines }: Tree, line: number): number {
  if (!parentsOf.has(lines)) {
    const parents: number[] = [];
    for (const [parent, { nodes }] of lines.entries())
      for (const node of nodes) for (const child of node[4]?.lines ?? []) parents[child] = parent;
    parentsOf.set(lines, parents);
  }
  return parentsOf.get(lines)?.[line] ?? 0;
}

/** The line, and those that it lies within, out to the main line. */
export function linesAround(tree: Tree, line: number): number[] {
  return line === 0 ? [0] : [line, ...linesAround(tree, parentOf(tree, line))];
}

export function endOf(tree: Tree, line: number): Cursor {
  return { line, move: tree.lines[line].before + tree.lines[line].nodes.length };
}

/** The nearest place that exists, named by the line that holds its move. */
export function settle(tree: Tree, wanted: Cursor): Cursor {
  let line = tree.lines[wanted.line] ? wanted.line : 0;
  const move = Math.max(0, Math.min(wanted.move, endOf(tree, line).move));
  while (line !== 0 && move <= tree.lines[line].before) line = parentOf(tree, line);
  return { line, move };
}

export function nodeAt(tree: Tree, { line, move }: Cursor): MoveNode | undefined {
  return tree.lines[line].nodes[move - tree.lines[line].before - 1];
}

/** What is written on the cursor's move, or before the first. */
export function notesAt(tree: Tree, cursor: Cursor): More {
  const { preface, arrows, squares } = tree.lines[0];
  if (cursor.move === 0) return { comments: preface, arrows, squares };
  return nodeAt(tree, cursor)?.[4] ?? {};
}

export const playedAt = (tree: Tree, cursor: Cursor) => nodeAt(tree, cursor)?.[0] ?? "";

export function pathTo(tree: Tree, { line, move }: Cursor): MoveNode[] {
  const { before, nodes } = tree.lines[line];
  const own = nodes.slice(0, move - before);
  return line === 0 ? own : pathTo(tree, settle(tree, { line, move: before })).concat(own);
}

export function movesTo(tree: Tree, cursor: Cursor): string[] {
  return pathTo(tree, cursor).map(([played]) => played);
}

function withAlternatives(tree: Tree, cursor: Cursor): Cursor[] {
  const node = nodeAt(tree, cursor);
  if (!node) return [];
  const others = node[4]?.lines ?? [];
  return [cursor, ...others.flatMap((line) => withAlternatives(tree, { ...cursor, line }))];
}

/** Every recorded move from this place, with the line's own first. */
export function continuations(tree: Tree, cursor: Cursor): Cursor[] {
  return withAlternatives(tree, { line: cursor.line, move: cursor.move + 1 });
}

/** The next alternative to the cursor's move, if it has any. */
export function nextAlternative(tree: Tree, cursor: Cursor): Cursor {
  const all = continuations(tree, settle(tree, { ...cursor, move: cursor.move - 1 }));
  const place = all.findIndex(({ line }) => line === cursor.line);
  return cursor.move === 0 ? cursor : all[(place + 1) % all.length];
}
