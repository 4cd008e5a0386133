import { readPlace, writePlace } from "../model/link";
import type { Kind, Tree } from "../model/types";
import { GameHeading } from "../replay/GameHeading";
import { Reference } from "../replay/Reference";
import { Replay } from "../replay/Replay";
import { amend } from "../ui/address";
import { Notice } from "../ui/Notice";

const KEYS = "P and N change the game, and / filters the list.";

export function OfflineGame(props: { tree: Tree; kind: Kind; link: URLSearchParams }) {
  const { tree, kind, link } = props;
  const { fault, ...place } = readPlace(tree, kind.sides, link);
  return (
    <>
      <GameHeading tree={tree} kind={kind} />
      <Notice isFault>{fault}</Notice>
      <Replay
        tree={tree}
        kind={kind}
        {...place}
        onChange={(cursor, flipped) => amend(`#game=${tree.id}&${writePlace(cursor, flipped)}`)}
      >
        <Reference tree={tree} kind={kind} keys={KEYS} />
      </Replay>
    </>
  );
}
