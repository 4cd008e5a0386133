import { notesAt } from "../../../model/cursor";
import { atOf, follow } from "../../../model/path";
import type { Tree } from "../../../model/types";
import { lastMoveText } from "../../../model/wording";
import { useKeys } from "../../../ui/useKeys";
import type { Editor } from "../useEditor";
import type { Place } from "../usePlace";
import { CommentBox } from "./CommentBox";
import { boxesFor } from "./comments";
import { useDrafts } from "./drafts";
import { Signs } from "./Signs";

/** Once the board has gone to its move. `index` counts that move's comments. */
export function focusComment(index = 0) {
  const box = document.querySelectorAll<HTMLTextAreaElement>(".comment-box textarea")[index];
  box?.focus();
  box?.setSelectionRange(box.value.length, box.value.length);
}

/** The comments and signs of the move on the board. */
export function MoveNotes({ tree, place, editor }: { tree: Tree; place: Place; editor: Editor }) {
  const { path } = place;
  const at = atOf(path);
  const { comments = [], glyphs = [] } = notesAt(tree, follow(tree, path));
  const drafts = useDrafts(tree.id).filter((draft) => atOf(draft.path) === at);
  const title = lastMoveText(tree.first_half, path);
  useKeys({ c: () => focusComment() });
  return (
    <>
      {boxesFor(comments, drafts).map((box, index) => (
        <CommentBox
          key={index}
          id={tree.id}
          draft={{ ...box, path, title }}
          comments={comments}
          editor={editor}
        />
      ))}
      {path.length > 0 && (
        <Signs
          glyphs={glyphs}
          onChange={(change) => editor.attempt(["annotate", { at, ...change }])}
        />
      )}
    </>
  );
}
