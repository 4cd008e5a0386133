import { PointerEvent, useState } from "react";
import { cellAt, Geometry } from "../../board/geometry";
import { pointOf } from "../../board/useGrip";
import type { Kind } from "../../model/types";
import { Area, areaBetween } from "./area";

/** A letter or sign on one cell. */
export interface Sign {
  cell: number;
  text: string;
}

interface Props {
  kind: Kind;
  geometry: Geometry;
  area: Area | null;
  signs: Sign[];
  /** Without it, the board gets the taps. */
  onPick?: (area: Area) => void;
}

/** Dims the board outside the area. */
function Veil({ kind, geometry, area }: Pick<Props, "kind" | "geometry"> & { area: Area }) {
  const first = geometry.boxes[area.top * kind.width + area.left];
  const last = geometry.boxes[area.bottom * kind.width + area.right];
  const [x, y] = [first.x - first.width / 2, first.y - first.height / 2];
  const frame = `M${x} ${y}H${last.x + last.width / 2}V${last.y + last.height / 2}H${x}z`;
  return (
    <>
      <path className="veil" d={`M0 0H${geometry.width}V${geometry.height}H0z${frame}`} />
      <path className="area" d={frame} />
    </>
  );
}

/** Lies over a board. An area is picked by a drag, or by a tap on each of two corners. */
export function AreaPicker({ kind, geometry, area, signs, onPick }: Props) {
  const [span, setSpan] = useState<{ from: number; to: number; isSecondPress?: boolean }>();
  const between = (from: number, to: number) => areaBetween(kind.cells[from], kind.cells[to]);
  const cellOf = (event: PointerEvent<SVGRectElement>) => cellAt(geometry, pointOf(event));
  const handlers = {
    onPointerDown(event: PointerEvent<SVGRectElement>) {
      const cell = cellOf(event);
      if (cell === null || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      setSpan({ from: span?.from ?? cell, to: cell, isSecondPress: span !== undefined });
    },
    onPointerMove(event: PointerEvent<SVGRectElement>) {
      const cell = cellOf(event);
      if (span && cell !== null && cell !== span.to) setSpan({ ...span, to: cell });
    },
    onPointerUp(event: PointerEvent<SVGRectElement>) {
      if (!span) return;
      // The last move of the pointer may not have been rendered yet.
      const to = cellOf(event) ?? span.to;
      if (to === span.from && !span.isSecondPress) return;
      setSpan(undefined);
      onPick?.(between(span.from, to));
    },
    onPointerCancel: () => setSpan(undefined),
  };
  const begun = onPick && span && between(span.from, span.to);
  const shown = begun ?? area;
  return (
    <g className="area-picker">
      {shown && <Veil kind={kind} geometry={geometry} area={shown} />}
      {!begun &&
        signs.map(({ cell, text }) => {
          const { x, y } = geometry.boxes[cell];
          return (
            <g key={cell} className="sign" transform={`translate(${x} ${y})`}>
              <circle r={36} />
              <text dy="0.35em">{text}</text>
            </g>
          );
        })}
      {onPick && (
        <rect className="catcher" width={geometry.width} height={geometry.height} {...handlers} />
      )}
    </g>
  );
}
