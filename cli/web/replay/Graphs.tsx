import { MouseEvent, useMemo } from "react";
import type { Cursor } from "../model/cursor";
import type { More, Tree } from "../model/types";
import { sideOf } from "../model/wording";

interface Props {
  tree: Tree;
  cursor: Cursor;
  onGo: (cursor: Cursor) => void;
}

/** A move, and a height from 0 at the bottom to 1 at the top. */
type Sample = [number, number];

const pointsOf = (samples: Sample[]) => samples.map(([move, y]) => `${move},${1 - y}`).join(" ");

/** The first side's winning chances, so that a won game does not flatten the rest. */
function chancesOf({ eval: score, mate }: More, mover: number): number | undefined {
  if (mate !== undefined) return mate === 0 ? 1 - mover : Number(mate > 0);
  return score === undefined ? undefined : 1 / (1 + Math.exp(-0.00368 * score));
}

function Graph({ tree, cursor, onGo, ...graph }: Props & { title: string; children: JSX.Element }) {
  const length = tree.lines[0].nodes.length;
  function onClick(event: MouseEvent<SVGSVGElement>) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    onGo({ line: 0, move: Math.round(((event.clientX - left) / width) * length) });
  }
  return (
    <figure className="graph">
      <figcaption className="faint small">{graph.title}</figcaption>
      <svg viewBox={`0 0 ${length} 1`} preserveAspectRatio="none" aria-hidden onClick={onClick}>
        {graph.children}
        {cursor.line === 0 && <path className="now" d={`M${cursor.move} 0v1`} />}
      </svg>
    </figure>
  );
}

function curvesOf({ first_half: firstHalf, lines }: Tree) {
  const samplesOf = (read: (more: More, mover: number) => number | undefined) =>
    lines[0].nodes.flatMap((node, index): Sample[] => {
      const value = read(node[4] ?? {}, sideOf(firstHalf, index + 1));
      return value === undefined ? [] : [[index + 1, value]];
    });
  const chances = samplesOf(chancesOf);
  const clocks = samplesOf((more) => more.clock);
  const longest = clocks.reduce((most, [, seconds]) => Math.max(most, seconds), 1);
  const timeOf = (side: number) =>
    samplesOf(({ clock }, mover) =>
      mover === side && clock !== undefined ? (0.95 * clock) / longest : undefined,
    );
  return {
    area:
      chances.length > 1 &&
      pointsOf([[0, 0], [0, 0.5], ...chances, [chances[chances.length - 1][0], 0]]),
    times: clocks.length > 1 && [pointsOf(timeOf(0)), pointsOf(timeOf(1))],
  };
}

/** Evaluation and time over the main line, where the notes have them. */
export function Graphs({ sides, ...props }: Props & { sides: string[] }) {
  const { area, times } = useMemo(() => curvesOf(props.tree), [props.tree]);
  if (!area && !times) return null;
  return (
    <div className="graphs card">
      {area && (
        <Graph {...props} title={`Evaluation, for ${sides[0]}`}>
          <g>
            <polygon points={area} />
            <path className="level" d={`M0 0.5H${props.tree.lines[0].nodes.length}`} />
          </g>
        </Graph>
      )}
      {times && (
        <Graph {...props} title={`Time left: ${sides[0]} light, ${sides[1]} dark`}>
          <g>
            <polyline className="side-0" points={times[0]} />
            <polyline className="side-1" points={times[1]} />
          </g>
        </Graph>
      )}
    </div>
  );
}
