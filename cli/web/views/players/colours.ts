import type { Kind } from "../../model/types";
import { sideAtBottom } from "../../practice/usePractice";

/** A game's own sides, in the order in which they move, each with the filter's word for it. */
export const coloursOf = (kind: Kind) =>
  kind.sides.map((side, place) => ({
    side,
    colour: place === sideAtBottom(kind) ? "white" : "black",
  }));
