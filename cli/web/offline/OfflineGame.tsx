import { useState } from "react";
import type { Cursor } from "../model/cursor";
import { readPlace, writePlace } from "../model/link";
import { searchOf } from "../model/query";
import type { Kind, Tree } from "../model/types";
import { Practice } from "../practice/Practice";
import { usePractice } from "../practice/usePractice";
import { GameHeading } from "../replay/GameHeading";
import { Reference } from "../replay/Reference";
import { Replay } from "../replay/Replay";
import { useMoveMenu } from "../replay/useMoveMenu";
import { amend } from "../ui/address";
import { Notice } from "../ui/Notice";

const KEYS = "P and N change the game, and / filters the list.";

interface Placed {
  tree: Tree;
  kind: Kind;
  cursor: Cursor;
  flipped: boolean;
}

const linkTo = (tree: Tree, cursor: Cursor, flipped: boolean) =>
  `#game=${tree.id}&${searchOf(writePlace(cursor, flipped))}`;

function Practised({ tree, kind, cursor, flipped }: Placed) {
  const practice = usePractice(tree, kind, cursor, flipped);
  const stop = (reached: Cursor) => amend(linkTo(tree, reached, flipped));
  return <Practice tree={tree} kind={kind} practice={practice} onStop={stop} />;
}

function Replayed(props: Placed) {
  const { tree, kind } = props;
  const [news, tell] = useState("");
  const menu = useMoveMenu(tree, tell);
  return (
    <Replay {...props} onChange={(...place) => amend(linkTo(tree, ...place))} onMenu={menu.open}>
      <Notice>{news}</Notice>
      <Reference tree={tree} kind={kind} keys={KEYS} />
      {menu.element}
    </Replay>
  );
}

export function OfflineGame(props: { tree: Tree; kind: Kind; link: URLSearchParams }) {
  const { tree, kind, link } = props;
  const { fault, ...place } = readPlace(tree, kind.sides, link);
  const isPractised = link.has("practise");
  const linkToPractise = `${linkTo(tree, place.cursor, place.flipped)}&practise=1`;
  const Shown = isPractised ? Practised : Replayed;
  return (
    <>
      <GameHeading
        tree={tree}
        kind={kind}
        linkToPractise={isPractised ? undefined : linkToPractise}
      />
      <Notice isFault>{fault}</Notice>
      <Shown key={tree.id} tree={tree} kind={kind} {...place} />
    </>
  );
}
