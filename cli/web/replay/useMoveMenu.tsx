import { useState } from "react";
import { Cursor, movesTo } from "../model/cursor";
import { lineText } from "../model/path";
import type { Tree } from "../model/types";
import { lastMoveText } from "../model/wording";
import { Menu, MenuItem, Spot } from "../ui/Menu";

/**
 * A move's menu, which copies its line and offers `itemsFor` it. The items are made on opening, so
 * they act on what the user saw then.
 */
export function useMoveMenu(
  tree: Tree,
  tell: (news: string) => void,
  itemsFor: (place: Cursor) => (MenuItem | false)[] = () => [],
) {
  const [shown, setShown] = useState<{ title: string; spot: Spot; items: (MenuItem | false)[] }>();

  async function copy(text: string) {
    try {
      await navigator.clipboard.writeText(text);
      tell(`Copied ${text}`);
    } catch {
      tell(`The browser does not let this page copy. The line is ${text}`);
    }
  }
  function open(place: Cursor, spot: Spot) {
    const copying = { title: "Copy the line", onChoose: () => copy(lineText(tree, place)) };
    const title = lastMoveText(tree.first_half, movesTo(tree, place));
    setShown({ title, spot, items: [...itemsFor(place), copying] });
  }
  return { open, element: shown && <Menu {...shown} onClose={() => setShown(undefined)} /> };
}
