import type { FormEvent, KeyboardEvent } from "react";
import { atOf } from "../../../model/path";
import type { Editor } from "../useEditor";
import { requestFor } from "./comments";
import { Draft, dropDraft, keepDraft, settleDraft } from "./drafts";

interface Props {
  id: number;
  draft: Draft;
  /** All that its move has now. */
  comments: string[];
  editor: Editor;
}

/** One comment, to be typed over. */
export function CommentBox({ id, draft, comments, editor }: Props) {
  const isChanged = draft.text !== draft.was;
  async function save(event: FormEvent) {
    event.preventDefault();
    const request = requestFor(comments, draft);
    if (!request) editor.tell("");
    else if (!(await editor.attempt(["annotate", { at: atOf(draft.path), ...request }]))) return;
    settleDraft(id, draft);
  }
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    const isSaving = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    if (isSaving) event.currentTarget.form?.requestSubmit();
    if (isSaving || event.key === "Escape") event.currentTarget.blur();
  }
  return (
    <form className="comment-box" onSubmit={save}>
      <textarea
        rows={2}
        aria-label={`Comment on ${draft.title}`}
        placeholder={`Comment on ${draft.title}`}
        value={draft.text}
        onChange={(event) => keepDraft(id, { ...draft, text: event.target.value })}
        onKeyDown={onKeyDown}
      />
      {isChanged && (
        <div className="row ends">
          <span className="faint small">Not saved yet</span>
          <button type="button" onClick={() => dropDraft(id, draft)}>
            Discard
          </button>
          <button className="primary" title="Ctrl+Enter">
            Save
          </button>
        </div>
      )}
    </form>
  );
}
