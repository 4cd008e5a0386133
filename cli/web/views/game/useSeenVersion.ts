import { useRef } from "react";
import { refusalOf } from "../../api/refusal";
import type { Path } from "../../model/path";
import type { Tree } from "../../model/types";
import type { Editor } from "./useEditor";

export interface DialogProps {
  tree: Tree;
  editor: Editor;
  /** Where the dialog was opened. */
  path: Path;
  onClose: () => void;
}

/** For a dialog that says what it would take away. */
export const LOOK_AGAIN =
  "Someone else changed this game meanwhile. See above what would go now, and confirm again.";

/**
 * Writes against the version that the user saw on opening a dialog, though the page has followed
 * later ones. So a conflict is always told, and a second try then goes through.
 */
export function useSeenVersion(shown: number) {
  const told = useRef(shown);
  return async (send: (expected: number) => Promise<unknown>) => {
    try {
      await send(Math.min(told.current, shown));
    } catch (thrown) {
      const { code, version } = refusalOf(thrown).facts;
      if (code === "version_conflict" && version) told.current = version;
      throw thrown;
    }
  };
}
