import type { Shape } from "../model/shapes";
import type { Box } from "./geometry";

const HEAD = 42;

function Arrow({ from, to }: { from: Box; to: Box }) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const neck = Math.hypot(across, down) - HEAD;
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  return (
    <path
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      d={`M18 -9H${neck}v-17l${HEAD} 26l-${HEAD} 26v-17H18z`}
    />
  );
}

/** Arrows, rings round the marked cells, and labels. */
export function Shapes({ shapes, boxes }: { shapes: Shape[]; boxes: Box[] }) {
  return shapes.map(({ colour, from, to, label }, index) => (
    <g key={index} className={label ? "label" : `shape colour-${colour}`}>
      {label ? (
        <text x={boxes[from].x} y={boxes[from].y} dy="0.35em" fontSize={label.length > 2 ? 42 : 66}>
          {label}
        </text>
      ) : from === to ? (
        <circle cx={boxes[from].x} cy={boxes[from].y} r={45} />
      ) : (
        <Arrow from={boxes[from]} to={boxes[to]} />
      )}
    </g>
  ));
}
