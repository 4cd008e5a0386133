import { useState } from "react";
import { useAction } from "../../api/useAction";
import { atOf, follow, hasPath, Path } from "../../model/path";
import { placementOf, Scene } from "../../model/scene";
import type { Tree } from "../../model/types";
import { isFromStart, readMoves } from "./typedMoves";
import type { Editor } from "./useEditor";
import type { Place } from "./usePlace";

/** Moves on their way into the game. Their path lets them be applied again after a conflict. */
interface Unsent {
  from: Path;
  text: string;
  played: string[];
  scene: Scene;
}

/** Adds the moves that the user makes, types or pastes, with their notes. */
export function useRecorder(tree: Tree, place: Place, editor: Editor) {
  const { run, ...state } = useAction(`${editor.written} ${atOf(place.path)}`);
  const [unsent, setUnsent] = useState<Unsent>();
  if (unsent && !state.isBusy && !state.refusal && !editor.isBusy) setUnsent(undefined);

  // What was played in a finished game stays as it is.
  const aside = tree.ending !== "";
  const send = ({ from, text, played }: Unsent) =>
    editor.edit(["branch", { at: atOf(from), movetext: [text], aside }], {
      goTo: [...from, ...played],
    });

  async function readAndSend(text: string) {
    setUnsent(undefined);
    const from = isFromStart(tree, text) ? [] : place.path;
    const { played, pieces, marked, frozen } = await readMoves(tree, from, text);
    const scene = { pieces: placementOf(pieces), marked, frozen, taken: undefined, shapes: [] };
    setUnsent({ from, text, played, scene });
    await send({ from, text, played, scene });
  }

  /** A move that the tree has already is only gone to. */
  async function play(text: string) {
    const path = [...place.path, text];
    if (!hasPath(tree, path)) return run(() => readAndSend(text));
    state.forget();
    place.go(follow(tree, path));
    return true;
  }

  return {
    ...state,
    play,
    unsentText: unsent?.text,
    /** The board need not wait for the tree. */
    scene: state.refusal ? undefined : unsent?.scene,
    retry: () => unsent && run(() => send(unsent)),
  };
}

export type Recorder = ReturnType<typeof useRecorder>;
