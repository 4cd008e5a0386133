import { playedIn, usePosition } from "../../api/positions";
import { onBoard } from "../../model/boards";
import type { Cursor } from "../../model/cursor";
import { readPlace, writePlace } from "../../model/link";
import { urlOf } from "../../model/query";
import type { Tree } from "../../model/types";
import { Practice } from "../../practice/Practice";
import { usePractice } from "../../practice/usePractice";
import { GameHeading } from "../../replay/GameHeading";
import { useKind } from "../../shell/archive";
import { amend, useAddress } from "../../ui/address";

export function PractisedGame({ tree }: { tree: Tree }) {
  const kind = onBoard(useKind(tree.game), tree.own_board);
  const { pathname, searchParams } = useAddress();
  const { cursor, flipped } = readPlace(tree, kind.sides, searchParams);
  const practice = usePractice(tree, kind, cursor, flipped);
  const legal = usePosition(playedIn(tree, practice.path)).data?.hand ?? [];
  const stop = (reached: Cursor) =>
    amend(urlOf(pathname, { ...writePlace(reached, flipped), practise: null }, searchParams));
  return (
    <>
      <GameHeading tree={tree} kind={kind} />
      <Practice tree={tree} kind={kind} practice={practice} legal={legal} onStop={stop} />
    </>
  );
}
