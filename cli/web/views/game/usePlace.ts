import { useLayoutEffect, useRef, useState } from "react";
import { Cursor, endOf, follow, movesTo } from "../../model/cursor";
import { readPlace, writePlace } from "../../model/link";
import type { Kind, Tree } from "../../model/types";
import { amend, useAddress } from "../../ui/address";

/** The place in the game that the address names, kept on the same move as the game changes. */
export function usePlace(tree: Tree, kind: Kind) {
  const { pathname, searchParams } = useAddress();
  const place = readPlace(tree, kind.sides, searchParams);
  const end = endOf(tree, 0);
  // An unfinished game opens where it stands.
  const cursor = !searchParams.has("move") && tree.ending === "" ? end : place.cursor;
  const moves = movesTo(tree, cursor);

  function go(to: Cursor, flipped = place.flipped) {
    const version = searchParams.has("version") ? `&version=${searchParams.get("version")}` : "";
    amend(`${pathname}?${writePlace(to, flipped)}${version}`);
  }

  /** Moves that are being written, to be gone to once the tree has them. */
  const [awaited, setAwaited] = useState<string[]>();
  const seen = useRef({ tree, moves, isAtEnd: false });
  // It runs after every render, and sets the state only when the tree has caught up.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = { tree, moves, isAtEnd: cursor.line === 0 && cursor.move === end.move };
    const reached = awaited && follow(tree, awaited);
    if (reached && reached.move === awaited.length) {
      setAwaited(undefined);
      go(reached);
    } else if (before.tree.version !== tree.version) {
      setAwaited(undefined);
      go(before.isAtEnd ? end : follow(tree, before.moves));
    }
  });

  return { ...place, cursor, moves, go, goWhenWritten: setAwaited, isAwaiting: !!awaited };
}
