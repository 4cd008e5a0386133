import { memo } from "react";
import { isLined } from "../model/boards";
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

/** Coordinates in the margin, on all four sides. */
function MarginLabels({ kind, geometry: { boxes, margin, width, height } }: Layout) {
  const middle = margin * (isLined(kind) ? 0.62 : 0.5);
  const labels = kind.cells.flatMap((cell, index) => {
    const { x, y } = boxes[index];
    const [row, column] = [(kind.row_numbers ?? kind.rows)[cell.y], kind.columns[cell.x]];
    return [
      ...(cell.x === 0 ? [middle, width - middle].map((at) => ({ text: row, x: at, y })) : []),
      ...(cell.y === 0 ? [middle, height - middle].map((at) => ({ text: column, x, y: at })) : []),
    ];
  });
  return (
    <g className="margin-labels" fontSize={margin * 0.65}>
      {labels.map(({ text, ...place }, index) => (
        <text key={index} dy="0.35em" {...place}>
          {text}
        </text>
      ))}
    </g>
  );
}

/** The names of cells, and the coordinates along the left and bottom edges. */
export const Labels = memo(function Labels({ kind, geometry }: Layout) {
  if (geometry.margin > 0) return <MarginLabels kind={kind} geometry={geometry} />;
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
