import { memo } from "react";
import { isLined } from "../model/boards";
import type { Kind } from "../model/types";
import { Geometry, SQUARE } from "./geometry";

export interface Layout {
  kind: Kind;
  geometry: Geometry;
}

export function CellShape({ kind, geometry, cell, look }: Layout & { cell: number; look: string }) {
  const { x, y, width, height } = geometry.boxes[cell];
  const { ground, name } = kind.cells[cell];
  const isSquare = kind.layout === "grid" && !isLined(kind);
  const rounding = ground === "tray" ? 14 : isSquare ? 0 : width / 2;
  const frame = { x: x - width / 2, y: y - height / 2, width, height };
  return <rect className={look} data-cell={name} rx={rounding} {...frame} />;
}

function Lines({ kind, geometry }: Layout) {
  const first = geometry.margin + SQUARE / 2;
  const last = geometry.width - first;
  const places = Array.from({ length: kind.width }, (_, line) => first + line * SQUARE);
  const stars = geometry.boxes.filter((_, cell) => kind.cells[cell].ground === "star_point");
  return (
    <g className="lines">
      <path d={places.map((at) => `M${first} ${at}H${last}M${at} ${first}V${last}`).join("")} />
      {stars.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={10} />
      ))}
    </g>
  );
}

export const Ground = memo(function Ground(layout: Layout) {
  const { boxes, width, height } = layout.geometry;
  const backing = isLined(layout.kind) ? "wood" : layout.geometry.margin > 0 ? "rim" : "light";
  return (
    <g>
      <rect className={`ground ${backing}`} width={width} height={height} />
      {isLined(layout.kind) && <Lines {...layout} />}
      {layout.kind.routes.map(([from, to], index) => (
        <path
          key={index}
          className="route"
          d={`M${boxes[from].x} ${boxes[from].y}L${boxes[to].x} ${boxes[to].y}`}
        />
      ))}
      {layout.kind.cells.map(({ ground }, cell) => (
        <CellShape key={cell} {...layout} cell={cell} look={`ground ${ground}`} />
      ))}
    </g>
  );
});
