import { ReactNode, useState } from "react";
import { onBoard } from "../../model/boards";
import { settle } from "../../model/cursor";
import type { Tree } from "../../model/types";
import { Replay } from "../../replay/Replay";
import { useKind } from "../../shell/archive";

/** A game that is not stored, and so has no address, opened at the move in question. */
export function ReadingBoard(props: { tree: Tree; move: number; children: ReactNode }) {
  const { tree, move } = props;
  const [place, setPlace] = useState({ cursor: settle(tree, { line: 0, move }), flipped: false });
  return (
    <Replay
      tree={tree}
      kind={onBoard(useKind(tree.game), tree.own_board)}
      {...place}
      onChange={(cursor, flipped) => setPlace({ cursor, flipped })}
    >
      {props.children}
    </Replay>
  );
}
