import type { OwnBoard } from "../api/schema.generated";
import type { Kind } from "./types";

// The same object each time, so that a board is not laid out again at each step.
const known = new WeakMap<OwnBoard, Kind>();

/** The kind, on the board of one game or position, where that has a size of its own. */
export function onBoard(kind: Kind, own?: OwnBoard): Kind {
  if (!own) return kind;
  const resized = known.get(own) ?? { ...kind, ...own };
  known.set(own, resized);
  return resized;
}

/** Stones stand where its lines cross. */
export const isLined = (kind: Kind) => kind.row_numbers !== undefined;

/** Its pieces fill their cells, and would hide what is drawn beneath them. */
export const hasStones = (kind: Kind) => isLined(kind) || kind.cells[0].ground === "baize";
