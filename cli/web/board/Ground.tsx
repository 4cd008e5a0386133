import { memo } from "react";
import type { Kind } from "../model/types";
import type { Geometry } from "./geometry";

export interface Layout {
  kind: Kind;
  geometry: Geometry;
}

export function CellShape({ kind, geometry, cell, look }: Layout & { cell: number; look: string }) {
  const { x, y, width, height } = geometry.boxes[cell];
  const { ground, name } = kind.cells[cell];
  const rounding = ground === "tray" ? 14 : kind.layout === "grid" ? 0 : width / 2;
  const frame = { x: x - width / 2, y: y - height / 2, width, height };
  return <rect className={look} data-cell={name} rx={rounding} {...frame} />;
}

export const Ground = memo(function Ground(layout: Layout) {
  const { boxes, width, height } = layout.geometry;
  return (
    <g>
      <rect className="ground light" width={width} height={height} />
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
