import { useState } from "react";
import { Board } from "../../board/Board";
import { describeFigure, PieceIcon } from "../../board/Piece";
import type { Touch } from "../../board/useGrip";
import type { Placement } from "../../model/scene";
import type { Kind } from "../../model/types";
import type { Area } from "./area";
import { AreaPicker, Sign } from "./AreaPicker";

export const ANYTHING = "?";

interface Props {
  kind: Kind;
  /** A cell may also have the letter `ANYTHING`. */
  pieces: Placement;
  area: Area | null;
  signs: Sign[];
  onChange: (pieces: Placement) => void;
  onPick: (area: Area) => void;
}

/** A board on which a shape is set up and selected. */
export function ShapeBoard({ kind, pieces, area, signs, onChange, onPick }: Props) {
  /** With none, the pointer selects. */
  const [brush, setBrush] = useState("");
  const touch: Touch = {
    selected: null,
    targets: [],
    canDrag: () => false,
    onDrop: () => undefined,
    onTap(cell) {
      const changed = new Map(pieces).set(cell, brush);
      if (pieces.get(cell) === brush) changed.delete(cell);
      onChange(changed);
    },
  };
  const stones = new Map([...pieces].filter(([, letter]) => letter in kind.pieces));
  const open = [...pieces.keys()].filter((cell) => !stones.has(cell));
  const allSigns = new Map(open.map((cell) => [cell, { cell, text: ANYTHING }]));
  for (const sign of signs) allSigns.set(sign.cell, sign);
  const tool = (letter: string) => ({
    "aria-pressed": letter === brush,
    onClick: () => setBrush(letter),
  });
  return (
    <section className={brush ? "stage" : "stage selecting"} aria-label="Shape to find">
      <Board
        kind={kind}
        scene={{ pieces: stones }}
        flipped={false}
        touch={brush ? touch : undefined}
        overlay={(geometry) => (
          <AreaPicker
            {...{ kind, geometry, area }}
            signs={[...allSigns.values()]}
            onPick={brush ? undefined : onPick}
          />
        )}
      />
      <div className="palette shape-tools" role="group" aria-label="What a tap does">
        <button type="button" className="worded" {...tool("")}>
          Select
        </button>
        {Object.entries(kind.pieces).map(([letter, figure]) => (
          <button key={letter} type="button" aria-label={describeFigure(figure)} {...tool(letter)}>
            <PieceIcon figure={figure} />
          </button>
        ))}
        <button type="button" className="worded" {...tool(ANYTHING)}>
          Anything
        </button>
      </div>
    </section>
  );
}
