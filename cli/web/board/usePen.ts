import { MouseEvent, useState } from "react";
import type { Shape } from "../model/shapes";
import type { Kind } from "../model/types";
import { cellAt, Geometry } from "./geometry";
import { BoardEvent, pointOf } from "./useGrip";

/** Draws with the right button. Given a colour, it draws with any button or a finger. */
export interface Pen {
  colour?: string;
  onDraw: (shape: Shape) => void;
}

const RIGHT_BUTTON = 2;

function colourOf({ shiftKey, ctrlKey, altKey }: BoardEvent): string {
  if (shiftKey || ctrlKey) return altKey ? "Y" : "R";
  return altKey ? "B" : "G";
}

/** Turns pointer events into shapes. `stroke` is the one that is being drawn. */
export function usePen(kind: Kind, geometry: Geometry, pen?: Pen) {
  const [stroke, setStroke] = useState<Shape | null>(null);

  function namedCellAt(event: BoardEvent): number | null {
    const cell = cellAt(geometry, pointOf(event));
    return cell !== null && kind.cells[cell].name !== "" ? cell : null;
  }

  /** Says whether the press is the pen's. */
  function begin(event: BoardEvent): boolean {
    if (!pen || (!pen.colour && event.button !== RIGHT_BUTTON)) return false;
    const cell = namedCellAt(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    if (cell !== null) setStroke({ colour: pen.colour ?? colourOf(event), from: cell, to: cell });
    return true;
  }

  const handlers = stroke && {
    onPointerMove: (event: BoardEvent) =>
      setStroke({ ...stroke, to: namedCellAt(event) ?? stroke.to }),
    onPointerCancel: () => setStroke(null),
    onPointerUp(event: BoardEvent) {
      const to = namedCellAt(event);
      setStroke(null);
      if (to !== null) pen?.onDraw({ ...stroke, to });
    },
  };
  const onContextMenu = (event: MouseEvent) => pen && event.preventDefault();
  return { stroke, begin, handlers: { ...handlers, onContextMenu } };
}
