import type { Kind, More } from "./types";

/** An arrow or, if it ends where it begins, a marked cell. */
export interface Shape {
  colour: string;
  from: number;
  to: number;
  /** Written on the cell, in place of a ring. */
  label?: string;
}

export const COLOURS = { G: "Green", R: "Red", B: "Blue", Y: "Yellow" };

export function shapesOf({ arrows = [], squares = [], labels = [] }: More): Shape[] {
  return [
    ...squares.map(([colour, cell]) => ({ colour, from: cell, to: cell })),
    ...arrows.map(([colour, from, to]) => ({ colour, from, to })),
    ...labels.map(([label, cell]) => ({ colour: "R", from: cell, to: cell, label })),
  ];
}

/** Drawing a shape again rubs it out, and drawing it in another colour changes its colour. */
export function withDrawn(shapes: Shape[], drawn: Shape) {
  const old = shapes.find(
    ({ from, to, label }) => !label && from === drawn.from && to === drawn.to,
  );
  const others = shapes.filter((shape) => shape !== old);
  const isRubbedOut = old?.colour === drawn.colour;
  return { shapes: isRubbedOut ? others : [...others, drawn], isRubbedOut };
}

/** As the API takes it: "Rf7", "Ge2e4" or "G11-15". */
export function spellingOf({ cells }: Kind, { colour, from, to }: Shape): string {
  const [start, end] = [cells[from].name, cells[to].name];
  if (from === to) return colour + start;
  return colour + start + (/^[a-z]\d+$/i.test(start) ? "" : "-") + end;
}
