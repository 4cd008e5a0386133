import { ReactNode, useMemo } from "react";
import { hasStones, isLined } from "../model/boards";
import type { Scene } from "../model/scene";
import type { Kind } from "../model/types";
import { Box, Geometry, geometryOf, spotIn } from "./geometry";
import { CellShape, Ground } from "./Ground";
import { Labels } from "./Labels";
import { describeFigure, Piece } from "./Piece";
import { Shapes } from "./Shapes";
import { Touch, useGrip } from "./useGrip";
import { Pen, usePen } from "./usePen";
import "./board.css";

function describe(kind: Kind, { pieces, frozen }: Scene): string {
  const phrases = [...pieces].flatMap(([cell, letters]) =>
    [...letters].map((letter) => {
      const state = frozen?.includes(cell) ? ", frozen" : "";
      return `${describeFigure(kind.pieces[letter])} on ${kind.cells[cell].name}${state}`;
    }),
  );
  return `Board: ${phrases.sort().join("; ") || "empty"}`;
}

function Stack({ kind, letters, box }: { kind: Kind; letters: string; box: Box }) {
  return (
    <>
      {[...letters].map((letter, place) => (
        <Piece key={place} figure={kind.pieces[letter]} {...spotIn(box, place, letters.length)} />
      ))}
    </>
  );
}

function Cross({ box }: { box: Box }) {
  return <path className="cross" d={`M${box.x - 18} ${box.y - 18}l36 36m0-36l-36 36`} />;
}

function Frost({ box }: { box: Box }) {
  return (
    <g className="frost" transform={`translate(${box.x} ${box.y})`}>
      <rect x={-46} y={-46} width={92} height={92} rx={10} />
      <circle cx={31} cy={-31} r={16} />
      <path d="M31-42v22M21.5-36.5l19 11M21.5-25.5l19-11" />
    </g>
  );
}

interface Props {
  kind: Kind;
  scene: Scene;
  flipped: boolean;
  touch?: Touch;
  pen?: Pen;
  /** Is drawn over everything else. */
  overlay?: (geometry: Geometry) => ReactNode;
}

export function Board({ kind, scene, flipped, touch, pen, overlay }: Props) {
  const geometry = useMemo(() => geometryOf(kind, flipped), [kind, flipped]);
  const { grip, handlers } = useGrip(geometry, touch);
  const drawing = usePen(kind, geometry, pen);
  const holdsFinger =
    pen?.colour || touch?.fingerAlwaysDrags || typeof touch?.selected === "number";
  const layout = { kind, geometry };
  const { boxes } = geometry;
  const taken = scene.taken ?? new Map<number, string>();
  const stones = hasStones(kind);
  // On a board of lines nearly every point is open, so dots would say nothing.
  const targets = isLined(kind) ? [] : (touch?.targets ?? []);
  const lifted = grip?.draggedTo ? grip.cell : null;
  return (
    <svg
      className={["board", touch && "playable", holdsFinger && "holding", stones && "of-stones"]
        .filter(Boolean)
        .join(" ")}
      viewBox={`0 0 ${geometry.width} ${geometry.height}`}
      role="img"
      aria-label={describe(kind, scene)}
      {...handlers}
      {...drawing.handlers}
      onPointerDown={(event) => drawing.begin(event) || handlers.onPointerDown(event)}
    >
      <Ground {...layout} />
      {!stones &&
        scene.marked?.map((cell, index) => (
          <CellShape key={index} {...layout} cell={cell} look="marked" />
        ))}
      {touch && touch.selected !== null && (
        <CellShape {...layout} cell={touch.selected} look="selected" />
      )}
      {[...taken]
        .filter(([cell]) => !scene.pieces.has(cell))
        .map(([cell, letters]) => (
          <g key={cell} className="taken">
            <Stack kind={kind} letters={letters} box={boxes[cell]} />
            <Cross box={boxes[cell]} />
          </g>
        ))}
      {[...scene.pieces].map(([cell, letters]) => (
        <g key={cell} className={cell === lifted ? "lifted" : undefined}>
          <Stack kind={kind} letters={letters} box={boxes[cell]} />
        </g>
      ))}
      {stones &&
        scene.marked?.map((cell) => (
          <circle key={cell} className="last-stone" cx={boxes[cell].x} cy={boxes[cell].y} r={16} />
        ))}
      {scene.frozen?.map((cell) => (
        <Frost key={cell} box={boxes[cell]} />
      ))}
      <Labels {...layout} />
      <Shapes shapes={(scene.shapes ?? []).concat(drawing.stroke ?? [])} boxes={boxes} />
      {targets.map((cell) => {
        const [look, radius] = scene.pieces.has(cell) ? ["target ring", 44] : ["target", 15];
        const { x, y } = boxes[cell];
        return <circle key={cell} className={look} cx={x} cy={y} r={radius} />;
      })}
      {grip?.draggedTo && (
        <Stack
          kind={kind}
          letters={scene.pieces.get(grip.cell) ?? ""}
          box={{ ...boxes[grip.cell], x: grip.draggedTo.x, y: grip.draggedTo.y }}
        />
      )}
      {overlay?.(geometry)}
    </svg>
  );
}
