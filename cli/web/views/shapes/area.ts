// Part of a board, and the shape that it holds.
import type { Placement } from "../../model/scene";

export interface Spot {
  x: number;
  y: number;
}

/** Columns and rows of the board, with both ends included. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function areaBetween(one: Spot, other: Spot): Area {
  return {
    left: Math.min(one.x, other.x),
    top: Math.min(one.y, other.y),
    right: Math.max(one.x, other.x),
    bottom: Math.max(one.y, other.y),
  };
}

export const textOfArea = ({ left, top, right, bottom }: Area) =>
  [left, top, right, bottom].join("-");

/** Null unless it lies on a board of that width. */
export function areaFromText(text: string | null, width: number): Area | null {
  const numbers = /^(\d+)-(\d+)-(\d+)-(\d+)$/
    .exec(text ?? "")
    ?.slice(1)
    .map(Number);
  if (!numbers || numbers.some((number) => number >= width)) return null;
  return areaBetween({ x: numbers[0], y: numbers[1] }, { x: numbers[2], y: numbers[3] });
}

/** An area that reaches an edge takes in one line beyond it, so that its shape keeps to an edge. */
export function withEdges({ left, top, right, bottom }: Area, width: number): Area {
  return {
    left: left === 0 ? -1 : left,
    top: top === 0 ? -1 : top,
    right: right === width - 1 ? width : right,
    bottom: bottom === width - 1 ? width : bottom,
  };
}

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The rows of the shape. A cell whose letter is "?" may hold anything. */
export function rowsOf(area: Area, pieces: Placement, width: number): string {
  const { left, top, right, bottom } = withEdges(area, width);
  const letterAt = (x: number, y: number) =>
    Math.min(x, y) < 0 || Math.max(x, y) >= width ? "#" : (pieces.get(y * width + x) ?? ".");
  const rowAt = (y: number) => range(left, right).map((x) => letterAt(x, y));
  return range(top, bottom)
    .map((y) => rowAt(y).join(""))
    .join("/");
}
