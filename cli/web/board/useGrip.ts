import { PointerEvent, useState } from "react";
import { cellAt, Geometry, Point } from "./geometry";

/** How a board answers a mouse or a finger. */
export interface Touch {
  selected: number | null;
  targets: number[];
  /** Otherwise a finger scrolls the page, unless it is on the selected piece. */
  fingerAlwaysDrags?: boolean;
  canDrag: (cell: number) => boolean;
  onTap: (cell: number) => void;
  onLift?: (cell: number) => void;
  onDrop: (from: number, to: number | null) => void;
}

interface Grip {
  cell: number;
  origin: Point;
  canDrag: boolean;
  /** Set once the pointer has gone far enough for this to be a drag and no tap. */
  draggedTo?: Point;
}

const DRAG_DISTANCE = 20;
export type BoardEvent = PointerEvent<SVGSVGElement>;

export function pointOf(event: PointerEvent<SVGGraphicsElement>): Point {
  const toBoard = event.currentTarget.getScreenCTM()?.inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
}

/** The click that follows a tap would land on a dialog that the tap has just opened. */
function preventClick(touchEnd: Event) {
  if (touchEnd.cancelable) touchEnd.preventDefault();
}

/** Turns pointer events into taps and drags. */
export function useGrip(geometry: Geometry, touch?: Touch) {
  const [grip, setGrip] = useState<Grip | null>(null);

  function onPointerDown(event: BoardEvent) {
    const origin = pointOf(event);
    const cell = cellAt(geometry, origin);
    if (!touch || cell === null || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    // On the shape itself, since the tap may take that off the board.
    if (event.pointerType === "touch")
      event.target.addEventListener("touchend", preventClick, { once: true });
    const isFree =
      event.pointerType !== "touch" || touch.fingerAlwaysDrags || cell === touch.selected;
    setGrip({ cell, origin, canDrag: isFree && touch.canDrag(cell) });
  }

  function onPointerMove(event: BoardEvent) {
    if (!grip?.canDrag) return;
    const point = pointOf(event);
    if (!grip.draggedTo) {
      if (Math.hypot(point.x - grip.origin.x, point.y - grip.origin.y) < DRAG_DISTANCE) return;
      touch?.onLift?.(grip.cell);
    }
    setGrip({ ...grip, draggedTo: point });
  }

  function onPointerUp(event: BoardEvent) {
    setGrip(null);
    if (!grip || !touch) return;
    const cell = cellAt(geometry, pointOf(event));
    if (cell === grip.cell && !grip.draggedTo) touch.onTap(cell);
    else if (cell !== grip.cell && grip.canDrag) touch.onDrop(grip.cell, cell);
  }

  const onPointerCancel = () => setGrip(null);
  const handlers = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel };
  return { grip, handlers };
}
