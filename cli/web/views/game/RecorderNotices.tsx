import { Notice } from "../../ui/Notice";
import type { useRecorder } from "./useRecorder";

export function RecorderNotices({ recorder }: { recorder: ReturnType<typeof useRecorder> }) {
  const { refusal } = recorder;
  if (!refusal) return <Notice>{recorder.warnings.join(" ")}</Notice>;
  if (refusal.facts.code !== "version_conflict") return <Notice isFault>{refusal.message}</Notice>;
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
