import { createContext, useContext, useRef } from "react";
import type { Written } from "../../api/answers";
import { write } from "../../api/live";
import { refusalOf } from "../../api/request";
import type { Tree } from "../../model/types";

export interface EditProps {
  tree: Tree;
  /** The moves from the start to the place at which the dialog was opened. */
  moves: string[];
  /** Goes to these moves, once the game has them. */
  onWritten: (moves: string[]) => void;
  onClose: () => void;
}

/** Is given what the server warned of, which outlives the dialog. */
export const WarningsContext = createContext<(warnings: string[]) => void>(() => undefined);

/**
 * Writes against the version that the user saw on opening the dialog, though the page has followed
 * later ones. So a conflict is always told, and a second try then goes through.
 */
export function useEdit(tree: Tree) {
  const expected = useRef(tree.version);
  const warn = useContext(WarningsContext);
  return async (action: string, body: object) => {
    try {
      const url = `/api/games/${tree.id}/${action}`;
      const written = await write<Written>(url, { ...body, expect_version: expected.current });
      warn(written.warnings ?? []);
    } catch (thrown) {
      const { code, version } = refusalOf(thrown).facts;
      if (code === "version_conflict" && version) expected.current = version;
      throw thrown;
    }
  };
}
