import { createContext, useContext, useRef } from "react";
import type { Body } from "../../api/client";
import { write } from "../../api/queries";
import { refusalOf } from "../../api/refusal";
import type { Tree } from "../../model/types";

type Verb = "annotate" | "moves" | "remove" | "replace" | "tags" | "undo";
/** What is done to a game, and the body of that route. */
export type Edit = { [Each in Verb]: [Each, Body<`/api/games/{id}/${Each}`>] }[Verb];

export async function writeEdit(id: number, expected: number, [verb, body]: Edit) {
  const written = await write(`/api/games/{id}/${verb}`, { ...body, expect_version: expected }, id);
  return written.warnings ?? [];
}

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
  return async (...edit: Edit) => {
    try {
      warn(await writeEdit(tree.id, expected.current, edit));
    } catch (thrown) {
      const { code, version } = refusalOf(thrown).facts;
      if (code === "version_conflict" && version) expected.current = version;
      throw thrown;
    }
  };
}
