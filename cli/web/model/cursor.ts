import type { MoveNode, Tree } from "./types";

/** A place in a tree: after so many single moves from the game's start, in that line. */
export interface Cursor {
  line: number;
  move: number;
}

export const START: Cursor = { line: 0, move: 0 };

function parentOf(tree: Tree, line: number): number {
  const replaced = tree.lines[line].before;
  const parent = tree.lines.findIndex(({ before, nodes }) =>
    nodes[replaced - before]?.[4]?.lines?.includes(line),
  );
  return Math.max(parent, 0);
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

export function commentsAt(tree: Tree, cursor: Cursor): string[] {
  return (cursor.move === 0 ? tree.lines[0].preface : nodeAt(tree, cursor)?.[4]?.comments) ?? [];
}

export function pathTo(tree: Tree, { line, move }: Cursor): MoveNode[] {
  const { before, nodes } = tree.lines[line];
  const own = nodes.slice(0, move - before);
  return line === 0 ? own : pathTo(tree, settle(tree, { line, move: before })).concat(own);
}

export function movesTo(tree: Tree, cursor: Cursor): string[] {
  return pathTo(tree, cursor).map(([played]) => played);
}

export function fenAt(tree: Tree, cursor: Cursor): string {
  return nodeAt(tree, cursor)?.[4]?.fen ?? tree.start.fen ?? "";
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

/** How far these moves from the start are in the tree. Unlike a cursor, they outlast an edit. */
export function follow(tree: Tree, moves: string[], from = START): Cursor {
  let cursor = from;
  for (;;) {
    const wanted = moves[cursor.move];
    const found = continuations(tree, cursor).filter((next) => nodeAt(tree, next)?.[0] === wanted);
    if (found.length === 0) return cursor;
    if (found.length > 1) {
      const ends = found.map((next) => follow(tree, moves, next));
      return ends.reduce((best, end) => (end.move > best.move ? end : best));
    }
    cursor = found[0];
  }
}
