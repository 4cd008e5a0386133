import { useRef, useState } from "react";
import { useAction } from "../../api/useAction";
import { continuations, Cursor, follow, movesTo } from "../../model/cursor";
import type { Tree } from "../../model/types";
import { readMoves } from "./typedMoves";
import { Edit, writeEdit } from "./useEdit";

/** The request that puts the rest of these moves into the tree: as more moves, or a variation. */
export function requestFor(tree: Tree, moves: string[]): Edit | null {
  const known = follow(tree, moves);
  const rest = moves.slice(known.move);
  if (rest.length === 0) return null;
  const inLine = known.line === 0 ? {} : { in_line: known.line };
  if (continuations(tree, known).length > 0)
    return ["annotate", { ...inLine, move: known.move + 1, variation: rest.join(" ") }];
  if (known.line === 0) return ["moves", { moves: rest }];
  return ["annotate", { ...inLine, move: known.move, continue: rest.join(" ") }];
}

/**
 * Writes the moves that the user makes. They are kept as a whole line from the start, so that after
 * a conflict they can be applied to whatever the game has become.
 */
export function useRecorder(tree: Tree, cursor: Cursor, onWriting: (moves?: string[]) => void) {
  const { run, ...state } = useAction();
  const [warnings, setWarnings] = useState<string[]>([]);
  const unsent = useRef({ line: [] as string[], text: "" });

  async function send() {
    const request = requestFor(tree, unsent.current.line);
    onWriting(unsent.current.line);
    if (!request) return;
    try {
      setWarnings(await writeEdit(tree.id, tree.version, request));
    } catch (thrown) {
      onWriting(undefined);
      throw thrown;
    }
  }

  async function readAndSend(text: string) {
    const played = await readMoves(tree, cursor, text);
    unsent.current = { line: [...movesTo(tree, cursor), ...played], text: played.join(" ") };
    await send();
  }

  return {
    ...state,
    warnings,
    unsentText: unsent.current.text,
    play: (text: string) => run(() => readAndSend(text)),
    retry: () => run(send),
  };
}
