import { ReactNode, useMemo } from "react";
import { Board } from "../board/Board";
import type { Touch } from "../board/useGrip";
import type { Pen } from "../board/usePen";
import { Cursor, pathTo } from "../model/cursor";
import { Scene, sceneAfter } from "../model/scene";
import type { Kind, Tree } from "../model/types";
import { Notice } from "../ui/Notice";
import { Branches } from "./Branches";
import { Caption } from "./Caption";
import { Controls } from "./Controls";
import { Graphs } from "./Graphs";
import { ListActions, MoveList } from "./MoveList";
import { Players } from "./Players";
import "./replay.css";

const INFERRED =
  "The log gives no start, so this one is inferred. The moves fit it, but the real one may differ.";

interface Props extends ListActions {
  tree: Tree;
  kind: Kind;
  cursor: Cursor;
  flipped: boolean;
  onChange: (cursor: Cursor, flipped: boolean) => void;
  touch?: Touch;
  pen?: Pen;
  /** What the board shows ahead of the tree, while it is being written. */
  unsaved?: Partial<Scene>;
  /** To stand among the controls, or in a row below them. */
  tools?: ReactNode;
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
        <Board
          kind={kind}
          scene={{ ...scene, ...props.unsaved }}
          flipped={flipped}
          touch={props.touch}
          pen={props.pen}
        />
        <Controls {...stepping} flipped={flipped} onFlip={() => onChange(cursor, !flipped)}>
          {props.tools}
        </Controls>
        <Caption tree={tree} kind={kind} cursor={cursor} scene={scene} />
      </section>
      <section className="stack" aria-label="Record">
        <Notice>{tree.inferred && INFERRED}</Notice>
        <div className="card flush">
          <Players tree={tree} kind={kind} path={path} linkToPlayer={props.linkToPlayer} />
          <MoveList {...stepping} onMenu={props.onMenu} onComment={props.onComment} />
          <Branches {...stepping} />
        </div>
        <Graphs sides={kind.sides} {...stepping} />
        {props.children}
      </section>
    </div>
  );
}
