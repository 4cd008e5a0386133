import { Cursor, movesTo } from "../../model/cursor";
import { atOf, firstOwnMove, sizeFrom } from "../../model/path";
import type { Tree } from "../../model/types";
import { counted, lastMoveText } from "../../model/wording";
import type { Edit, Editor } from "./useEditor";

/** What a move's menu can do to the tree. None asks first, since one key undoes it. */
export function moveEdits(tree: Tree, editor: Editor, clicked: Cursor) {
  const place = firstOwnMove(tree, clicked);
  if (!place) return [];
  const path = movesTo(tree, place);
  const at = atOf(path);
  const item = (title: string, edit: Edit, goTo = path, news?: string) => ({
    title,
    onChoose: () => editor.attempt(edit, { from: path, goTo, news }),
  });
  const size = counted(sizeFrom(tree, place), "move");
  const deleted = `Deleted ${size}, from ${lastMoveText(tree.first_half, path)}. You can undo that.`;
  return [
    place.line !== 0 && item("Make it the main line", ["promote", { at }]),
    place.line !== 0 && item("Move it up one place", ["promote", { at, once: true }]),
    item("Delete from here", ["prune", { at }], path.slice(0, -1), deleted),
  ];
}
