import { useLayoutEffect, useRef, useState } from "react";
import { Cursor, endOf, movesTo } from "../../model/cursor";
import { readPlace, writePlace } from "../../model/link";
import { follow, Path } from "../../model/path";
import { urlOf } from "../../model/query";
import type { Kind, Tree } from "../../model/types";
import { amend, useAddress } from "../../ui/address";

const isWritingComment = () => document.activeElement instanceof HTMLTextAreaElement;

/** The place in the game that the address names, kept on the same move as the game changes. */
export function usePlace(tree: Tree, kind: Kind) {
  const { pathname, searchParams } = useAddress();
  const place = readPlace(tree, kind.sides, searchParams);
  const end = endOf(tree, 0);
  // An unfinished game opens where it stands, and a study's chapter at its start.
  const isNamed = searchParams.has("move") || searchParams.has("at");
  const cursor = !isNamed && tree.ending === "" && !tree.chapter ? end : place.cursor;
  const path = movesTo(tree, cursor);

  const linkTo = (to: Cursor, flipped = place.flipped) =>
    urlOf(pathname, writePlace(to, flipped), searchParams);
  const go = (to: Cursor, flipped?: boolean) => amend(linkTo(to, flipped));

  /** Where to go once the tree has that version. */
  const [awaited, goWhenWritten] = useState<{ path: Path; version: number }>();
  const seen = useRef({ tree, path, isAtEnd: false });
  // It runs after every render, and sets the state only when the tree has caught up.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = { tree, path, isAtEnd: cursor.line === 0 && cursor.move === end.move };
    if (awaited && tree.version >= awaited.version) {
      goWhenWritten(undefined);
      go(follow(tree, awaited.path));
    } else if (before.tree.version !== tree.version) {
      const same = follow(tree, before.path);
      const isLive = before.isAtEnd && same.line === 0 && !isWritingComment();
      go(isLive ? end : same);
    }
  });

  return { ...place, cursor, path, linkTo, go, goWhenWritten, isAwaiting: !!awaited };
}

export type Place = ReturnType<typeof usePlace>;
