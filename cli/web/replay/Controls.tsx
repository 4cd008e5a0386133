import type { ReactNode } from "react";
import { Cursor, endOf, nextAlternative, settle, START } from "../model/cursor";
import type { Tree } from "../model/types";
import { IconButton } from "../ui/IconButton";
import { useKeys } from "../ui/useKeys";
import { moveTitle } from "./Caption";

interface Props {
  tree: Tree;
  cursor: Cursor;
  flipped: boolean;
  onGo: (cursor: Cursor) => void;
  onFlip: () => void;
  children?: ReactNode;
}

export function Controls({ tree, cursor, flipped, onGo, onFlip, children }: Props) {
  const end = endOf(tree, cursor.line);
  const goTo = (move: number) => onGo(settle(tree, { line: cursor.line, move }));
  const first = () => onGo(START);
  const back = () => goTo(cursor.move - 1);
  const forward = () => goTo(cursor.move + 1);
  const last = () => onGo(end);
  useKeys({
    Home: first,
    ArrowLeft: back,
    ArrowRight: forward,
    End: last,
    v: () => onGo(nextAlternative(tree, cursor)),
    f: onFlip,
  });
  return (
    <div className="controls" role="group" aria-label="Step through the game">
      <IconButton icon="first" label="First position" onClick={first} />
      <IconButton icon="back" label="Previous move" onClick={back} />
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={moveTitle(tree, cursor)}
        max={end.move}
        value={cursor.move}
        onChange={(event) => goTo(Number(event.target.value))}
      />
      <IconButton icon="forward" label="Next move" onClick={forward} />
      <IconButton icon="last" label="Last position" onClick={last} />
      <IconButton icon="flip" label="Flip the board" aria-pressed={flipped} onClick={onFlip} />
      {children}
    </div>
  );
}
