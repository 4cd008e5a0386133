import { Notice } from "../../ui/Notice";
import type { Editor } from "./useEditor";
import type { Recorder } from "./useRecorder";

const CONFLICT = "Someone else changed this game, so that was not done. Look, and try again.";

/** What came of the last edit. */
export function EditNotices({ editor, recorder }: { editor: Editor; recorder: Recorder }) {
  if (recorder.refusal?.facts.code === "version_conflict") {
    return (
      <Notice isFault>
        Someone else changed this game, so your {recorder.unsentText} is not saved yet. Applying it
        keeps their work: if they moved first, yours becomes a variation.
        <button type="button" onClick={recorder.retry}>
          Apply again
        </button>
        <button type="button" onClick={recorder.forget}>
          Discard
        </button>
      </Notice>
    );
  }
  const refusal = editor.refusal ?? recorder.refusal;
  if (!refusal) return <Notice>{editor.news}</Notice>;
  return (
    <Notice isFault>
      {refusal.facts.code === "version_conflict" ? CONFLICT : refusal.message}
    </Notice>
  );
}
