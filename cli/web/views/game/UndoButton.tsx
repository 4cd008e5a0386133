import { useEffect, useReducer, useRef, useState } from "react";
import type { Tree } from "../../model/types";
import { useKeys } from "../../ui/useKeys";
import { RestoreDialog } from "./RestoreDialog";
import { undoingOf } from "./undoing";
import type { Editor } from "./useEditor";

/** Undoes this page's last edit at once. Before undoing any other, it asks. */
export function UndoButton({ tree, editor }: { tree: Tree; editor: Editor }) {
  const [asked, setAsked] = useState<number>();
  const back = undoingOf(tree.id).stepBack(tree.version);

  // Presses wait for the tree, so that each undoes one more edit. They are not state, since another
  // render may overtake an update, and one press would count twice.
  const presses = useRef({ waiting: 0, isSending: false }).current;
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  async function undo() {
    presses.waiting = back?.path ? presses.waiting - 1 : 0;
    if (!back) return editor.tell("There is nothing to undo.");
    if (!back.path) return setAsked(back.version);
    presses.isSending = true;
    const options = { goTo: back.path, news: "Undone." };
    if (!(await editor.attempt(["restore", { version: back.version }], options)))
      presses.waiting = 0;
    presses.isSending = false;
    renderAgain();
  }
  useEffect(() => {
    if (presses.waiting > 0 && !presses.isSending && !editor.isBusy) void undo();
  });
  function press() {
    presses.waiting++;
    renderAgain();
  }
  useKeys({ u: press, "Ctrl+z": press });
  return (
    <>
      <button type="button" title="U or Ctrl+Z" data-repeats disabled={!back} onClick={press}>
        Undo
      </button>
      {asked && <RestoreDialog id={tree.id} version={asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}
