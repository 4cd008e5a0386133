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

/** Arrows, and rings round the marked cells. */
export function Shapes({ shapes, boxes }: { shapes: Shape[]; boxes: Box[] }) {
  return shapes.map(({ colour, from, to }, index) => (
    <g key={index} className={`shape colour-${colour}`}>
      {from === to ? (
        <circle cx={boxes[from].x} cy={boxes[from].y} r={45} />
      ) : (
        <Arrow from={boxes[from]} to={boxes[to]} />
      )}
    </g>
  ));
}
