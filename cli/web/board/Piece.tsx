import type { Figure } from "../model/types";

interface Props {
  figure: Figure;
  x: number;
  y: number;
  size: number;
}

export function Piece({ figure, x, y, size }: Props) {
  return (
    <g
      className={figure.dark ? "piece dark" : "piece light"}
      transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`}
    >
      <path className="outline" d={figure.outline} />
      <path className="detail" d={figure.detail} strokeWidth={figure.detail_width} />
    </g>
  );
}

export function PieceIcon({ figure }: { figure: Figure }) {
  return (
    <svg className="piece-icon" viewBox="0 0 100 100" aria-hidden="true">
      <Piece figure={figure} x={50} y={50} size={100} />
    </svg>
  );
}

export function describeFigure(figure: Figure): string {
  return `${figure.dark ? "dark" : "light"} ${figure.name}`;
}
