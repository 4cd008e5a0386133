// Dialogs that change the moves which were played.
import { useState } from "react";
import { Refusal } from "../../api/refusal";
import { Field } from "../../forms/Field";
import { FormDialog } from "../../forms/FormDialog";
import { TextInput } from "../../forms/TextInput";
import { endOf, movesTo } from "../../model/cursor";
import { follow, Path } from "../../model/path";
import type { Tree } from "../../model/types";
import { counted, lastMoveText, numbered, resultText } from "../../model/wording";
import { readMoves, refuseAsListed } from "./typedMoves";
import { DialogProps, LOOK_AGAIN, useSeenVersion } from "./useSeenVersion";

/** Someone else may have changed the game under the dialog. */
function requireInMainLine(tree: Tree, path: Path) {
  const { line, move } = follow(tree, path);
  if (line === 0 && move === path.length) return;
  const message = "Someone else changed this game, and the move is no longer in it.";
  throw new Refusal({ code: "out_of_range", message });
}

export function MendDialog({ tree, editor, path, onClose }: DialogProps) {
  const asSeen = useSeenVersion(tree.version);
  const [by, setBy] = useState("");
  async function save() {
    requireInMainLine(tree, path);
    const before = path.slice(0, -1);
    const { played } = await readMoves(tree, before, by.trim());
    const body = { move: path.length, by: by.trim() };
    const goTo = [...before, ...played];
    await asSeen((expected) => editor.edit(["replace", body], { expected, goTo })).catch(
      refuseAsListed(tree, 0),
    );
  }
  const title = `Mend ${lastMoveText(tree.first_half, path)}`;
  return (
    <FormDialog title={title} action="Replace" onSubmit={save} onClose={onClose}>
      <Field label="The move that was really played">
        <TextInput name="by" required value={by} onChange={setBy} />
      </Field>
      <p className="faint small">
        The later moves stay, so they must still be legal. The old move’s signs and evaluation go.
      </p>
    </FormDialog>
  );
}

export function TakeBackDialog({ tree, editor, path, onClose }: DialogProps) {
  const asSeen = useSeenVersion(tree.version);
  const kept = path.length - 1;
  const going = movesTo(tree, endOf(tree, 0)).slice(kept);
  const notes = tree.lines[0].nodes.slice(kept).map((node) => node[4] ?? {});
  const comments = notes.flatMap((more) => more.comments ?? []).length;
  const variations = notes.flatMap((more) => more.lines ?? []).length;
  async function takeBack() {
    requireInMainLine(tree, path);
    const body = { moves: going.length, clear_result: true };
    await asSeen((expected) => editor.edit(["undo", body], { expected }));
  }
  return (
    <FormDialog
      title={`Take back ${counted(going.length, "move")}?`}
      action="Take back"
      conflict={LOOK_AGAIN}
      onSubmit={takeBack}
      onClose={onClose}
    >
      <p>This would go from the game. Its versions keep it.</p>
      <ul className="going">
        <li>{numbered(tree.first_half, kept, going).join(" ")}</li>
        {comments > 0 && <li>{counted(comments, "comment")}</li>}
        {variations > 0 && <li>{counted(variations, "variation")}</li>}
        {tree.ending && <li>The result, {resultText(tree.result)}</li>}
      </ul>
    </FormDialog>
  );
}
