import { ReactNode, useState } from "react";
import { Board } from "../../board/Board";
import { describeFigure, PieceIcon } from "../../board/Piece";
import type { Touch } from "../../board/useGrip";
import type { Placement } from "../../model/scene";
import type { Kind } from "../../model/types";

interface Props {
  kind: Kind;
  pieces: Placement;
  onChange: (pieces: Placement) => void;
  children: ReactNode;
}

/** A board on which pieces are put, dragged and taken away freely. */
export function SetupBoard({ kind, pieces, onChange, children }: Props) {
  const [brush, setBrush] = useState(Object.keys(kind.pieces)[0]);
  const isUsed = (cell: number | null): cell is number =>
    cell !== null && kind.cells[cell].name !== "";
  const lettersOn = (cell: number) => pieces.get(cell) ?? "";
  // The cells of a network hold many pieces, and a grid's squares one.
  const joined = (cell: number, letters: string) =>
    kind.layout === "network" ? lettersOn(cell) + letters : letters;
  const change = (...cells: [number, string][]) =>
    onChange(new Map([...new Map([...pieces, ...cells])].filter(([, letters]) => letters !== "")));

  const touch: Touch = {
    selected: null,
    targets: [],
    fingerAlwaysDrags: true,
    canDrag: (cell) => pieces.has(cell),
    onTap(cell) {
      if (!isUsed(cell)) return;
      const letters = lettersOn(cell);
      change([cell, letters.includes(brush) ? letters.replace(brush, "") : joined(cell, brush)]);
    },
    onDrop(from, to) {
      const [moved, left] = [lettersOn(from).slice(0, 1), lettersOn(from).slice(1)];
      if (to === null) change([from, left]);
      else if (isUsed(to)) change([from, left], [to, joined(to, moved)]);
    },
  };
  return (
    <section className="stage" aria-label="Position to find">
      <Board kind={kind} scene={{ pieces }} flipped={false} touch={touch} />
      <div className="palette" role="group" aria-label="Piece to place">
        {Object.entries(kind.pieces).map(([letter, figure]) => (
          <button
            key={letter}
            type="button"
            aria-label={`${describeFigure(figure)} (${letter})`}
            aria-pressed={letter === brush}
            onClick={() => setBrush(letter)}
          >
            <PieceIcon figure={figure} />
          </button>
        ))}
      </div>
      {children}
    </section>
  );
}
