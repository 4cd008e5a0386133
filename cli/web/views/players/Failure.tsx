import { refresh } from "../../api/queries";
import type { Refusal } from "../../api/refusal";
import { Notice } from "../../ui/Notice";

/** Stands where an answer should be. */
export function Failure({ refusal }: { refusal?: Refusal }) {
  if (!refusal) return null;
  return (
    <Notice isFault>
      {refusal.message}
      {refusal.facts.code !== "usage" && (
        <button type="button" onClick={refresh}>
          Try again
        </button>
      )}
    </Notice>
  );
}
