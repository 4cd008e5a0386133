import { useState } from "react";
import type { Touch } from "../board/useGrip";
import type { HandMove } from "../model/types";

/** Is the same for moves that are written differently but do the same, as throws of one worth do. */
export const effectOf = (move: HandMove) => [move.becomes, move.did, ...move.cells].join(" ");

const fromOf = (move: HandMove) => move.cells[0];
const toOf = (move: HandMove) => move.cells[move.cells.length - 1];

/**
 * Makes the legal moves playable by tapping and dragging. Where several lead from one cell to
 * another, they become `choices`. Whatever is begun is forgotten when `position` changes.
 */
export function useHand<Move extends HandMove>(
  position: string,
  legal: Move[],
  onPlay: (move: Move) => void,
) {
  const [begun, setBegun] = useState<{ position: string; from?: number; choices?: Move[] }>();
  const { from = null, choices = [] } = begun?.position === position ? begun : {};
  const movesFrom = (cell: number | null) =>
    legal.filter((move) => move.cells.length > 1 && fromOf(move) === cell);
  // A stone is put down with one tap.
  const placings = legal.filter((move) => move.cells.length === 1);
  const select = (cell: number) => setBegun({ position, from: cell });

  function choose(move?: Move) {
    setBegun(undefined);
    if (move) onPlay(move);
  }
  function finish(start: number | null, end: number | null): boolean {
    const fitting = movesFrom(start).filter((move) => toOf(move) === end);
    if (fitting.length > 1) setBegun({ position, choices: fitting });
    else choose(fitting[0]);
    return fitting.length > 0;
  }

  const touch: Touch = {
    selected: from,
    targets: [...new Set([...movesFrom(from), ...placings].map(toOf))],
    canDrag: (cell) => movesFrom(cell).length > 0,
    onLift: select,
    onDrop: finish,
    onTap(cell) {
      const placing = placings.find((move) => toOf(move) === cell);
      // Where only a pass is left, any tap makes it.
      const pass = legal.length === 1 && legal[0].cells.length === 0 ? legal[0] : undefined;
      if (placing ?? pass) choose(placing ?? pass);
      else if (!finish(from, cell) && cell !== from && touch.canDrag(cell)) select(cell);
    },
  };
  return { touch, choices, choose };
}
