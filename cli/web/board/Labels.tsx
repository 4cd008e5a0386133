import { memo } from "react";
import type { Cell } from "../model/types";
import { Box, SQUARE } from "./geometry";
import type { Layout } from "./Ground";

function CellLabel({ cell, box }: { cell: Cell; box: Box }) {
  const top = box.y - box.height / 2;
  const isSquare = cell.ground === "light" || cell.ground === "dark";
  const place = isSquare
    ? { x: box.x - box.width / 2 + 3, y: top + 2 }
    : { x: box.x, y: cell.ground === "tray" ? top + 6 : top + box.height + 4 };
  return (
    <text className={isSquare ? "square-name" : "place-name"} dy="0.85em" {...place}>
      {cell.name}
    </text>
  );
}

/** The names of cells, and the coordinates along the left and bottom edges. */
export const Labels = memo(function Labels({ kind, geometry }: Layout) {
  return (
    <g>
      {kind.cells.map((cell, index) => {
        const box = geometry.boxes[index];
        const look = `coordinate on-${cell.ground}`;
        return (
          <g key={index}>
            {cell.labelled && <CellLabel cell={cell} box={box} />}
            {kind.rows && box.x < SQUARE && (
              <text className={look} x={4} y={box.y - 47} dy="0.85em">
                {kind.rows[cell.y]}
              </text>
            )}
            {kind.columns && box.y > geometry.height - SQUARE && (
              <text className={look} x={box.x + 47} y={box.y + 44} textAnchor="end">
                {kind.columns[cell.x]}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
});
