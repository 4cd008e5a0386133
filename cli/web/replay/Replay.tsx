import { ReactNode, useMemo } from "react";
import { Board } from "../board/Board";
import type { Touch } from "../board/useGrip";
import { Cursor, pathTo } from "../model/cursor";
import { sceneAfter } from "../model/scene";
import type { Kind, Tree } from "../model/types";
import { Caption } from "./Caption";
import { Controls } from "./Controls";
import { Graphs } from "./Graphs";
import { MoveList } from "./MoveList";
import { Players } from "./Players";
import "./replay.css";

interface Props {
  tree: Tree;
  kind: Kind;
  cursor: Cursor;
  flipped: boolean;
  onChange: (cursor: Cursor, flipped: boolean) => void;
  touch?: Touch;
  linkToPlayer?: (name: string) => string;
  /** Panels to stand under the moves. */
  children?: ReactNode;
}

/** A game to step through: the heart of both the application and the exported page. */
export function Replay(props: Props) {
  const { tree, kind, cursor, flipped, onChange } = props;
  const { line, move } = cursor;
  const path = useMemo(() => pathTo(tree, { line, move }), [tree, line, move]);
  const scene = useMemo(() => sceneAfter(tree, path), [tree, path]);
  const stepping = { tree, cursor, onGo: (place: Cursor) => onChange(place, flipped) };
  return (
    <div className="board-layout">
      <section className="stage" aria-label="Position">
        <Board kind={kind} scene={scene} flipped={flipped} touch={props.touch} />
        <Controls {...stepping} flipped={flipped} onFlip={() => onChange(cursor, !flipped)} />
        <Caption tree={tree} kind={kind} cursor={cursor} scene={scene} />
      </section>
      <section className="stack" aria-label="Record">
        <div className="card flush">
          <Players tree={tree} kind={kind} path={path} linkToPlayer={props.linkToPlayer} />
          <MoveList {...stepping} />
        </div>
        <Graphs sides={kind.sides} {...stepping} />
        {props.children}
      </section>
    </div>
  );
}
