import { MouseEvent, useLayoutEffect, useMemo, useRef } from "react";
import { flushSync } from "react-dom";
import { Cursor, linesAround, settle } from "../model/cursor";
import type { Tree } from "../model/types";
import { resultText } from "../model/wording";
import type { Spot } from "../ui/Menu";
import { useCurrentInSight } from "../ui/useCurrentInSight";
import { nameOfPlace, placeOfElement, WholeLine } from "./Lines";

/** With more variations than this, only those around the cursor are shown in full. */
const MOST_UNFOLDED = 150;

/** Of a very long main line, between one and two times this many moves are shown on each side. */
const STRETCH = 400;

function stretchAround(tree: Tree, { line, move }: Cursor) {
  const outermost = linesAround(tree, line).at(-2);
  const block = Math.floor((outermost ? tree.lines[outermost].before : move) / STRETCH);
  return { from: Math.max(block - 1, 0) * STRETCH, to: (block + 2) * STRETCH };
}

export interface ListActions {
  onMenu?: (place: Cursor, spot: Spot) => void;
  /** Is told which of a move's comments was clicked, once the board is at that move. */
  onComment?: (index: number) => void;
}

interface Props extends ListActions {
  tree: Tree;
  cursor: Cursor;
  onGo: (cursor: Cursor) => void;
}

const isOnMove = ({ target }: MouseEvent) => (target as Element).closest(".move") !== null;

export function MoveList({ tree, cursor, onGo, onMenu, onComment }: Props) {
  const openLine = tree.lines.length > MOST_UNFOLDED ? cursor.line : null;
  const unfolded = useMemo(
    () => (openLine === null ? undefined : linesAround(tree, openLine)),
    [tree, openLine],
  );

  const { from, to } = stretchAround(tree, cursor);
  const isCut = to < tree.lines[0].nodes.length;
  const more = (title: string, move: number) => (
    <p className="outcome unfold" data-place={nameOfPlace({ line: 0, move })}>
      {title}
    </p>
  );

  const list = useRef<HTMLDivElement>(null);
  const current = nameOfPlace(cursor);
  useLayoutEffect(() => {
    const move = list.current?.querySelector(`.move[data-place="${current}"]`);
    move?.setAttribute("aria-current", "true");
    return () => move?.removeAttribute("aria-current");
  }, [tree, current]);
  useCurrentInSight(list, `${tree.id} ${tree.version} ${current}`);

  function onClick({ target }: MouseEvent) {
    const place = placeOfElement(target);
    const { comment } = (target as HTMLElement).dataset;
    if (!place || (comment && getSelection()?.type === "Range")) return;
    const settled = settle(tree, place);
    flushSync(() => onGo(settled));
    // What stands before a variation belongs to no move.
    if (comment && settled.line === place.line) onComment?.(Number(comment));
  }
  function onContextMenu(event: MouseEvent) {
    const place = isOnMove(event) && placeOfElement(event.target);
    if (!place || !onMenu) return;
    event.preventDefault();
    onGo(place);
    onMenu(place, { x: event.clientX, y: event.clientY });
  }
  return (
    <div
      ref={list}
      className="moves"
      role="group"
      aria-label="Moves"
      tabIndex={0}
      onClick={onClick}
      onContextMenu={onContextMenu}
      onMouseDown={(event) => isOnMove(event) && event.preventDefault()}
    >
      {from > 0 && more("Earlier moves", from)}
      <WholeLine tree={tree} line={0} unfolded={unfolded} from={from} to={to} />
      {isCut && more("Later moves", to + 1)}
      {tree.lines[0].nodes.length === 0 && <p className="outcome">No moves yet.</p>}
      {tree.flaw && <p className="outcome">Stored in part: {tree.flaw}</p>}
      {tree.ending && (
        <p className="outcome">
          <strong>{resultText(tree.result)}</strong> {tree.ending}
        </p>
      )}
    </div>
  );
}
