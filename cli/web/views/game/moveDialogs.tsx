// Dialogs that change one move of a game.
import { useState } from "react";
import { Refusal } from "../../api/refusal";
import { Check, Field } from "../../forms/Field";
import { FormDialog } from "../../forms/FormDialog";
import { Select, TextInput } from "../../forms/inputs";
import { commentsAt, Cursor, endOf, follow } from "../../model/cursor";
import type { Tree } from "../../model/types";
import { counted, moveNumber } from "../../model/wording";
import { readMoves, refuseAsListed } from "./typedMoves";
import { EditProps, useEdit } from "./useEdit";

const GLYPHS = [
  ["", "None"],
  ["!", "! Good"],
  ["!!", "!! Brilliant"],
  ["!?", "!? Interesting"],
  ["?!", "?! Dubious"],
  ["?", "? Mistake"],
  ["??", "?? Blunder"],
];

function titleOf(tree: Tree, moves: string[]): string {
  if (moves.length === 0) return "the start";
  return `${moveNumber(tree.first_half, moves.length)} ${moves[moves.length - 1]}`;
}

/** Where the moves lead now, since someone else may have changed the game under the dialog. */
function locate(tree: Tree, moves: string[], mustBeMainLine = false): Cursor {
  const cursor = follow(tree, moves);
  if (cursor.move === moves.length && (cursor.line === 0 || !mustBeMainLine)) return cursor;
  const message = "Someone else changed this game, and the move is no longer in it.";
  throw new Refusal({ code: "out_of_range", message });
}

export function CommentDialog({ tree, moves, onClose }: EditProps) {
  const edit = useEdit(tree);
  const [written] = useState(() => commentsAt(tree, follow(tree, moves)));
  const [comment, setComment] = useState(written.join(" "));
  const [glyph, setGlyph] = useState("");
  const [clear, setClear] = useState(false);
  async function save() {
    const cursor = locate(tree, moves);
    const isReworded = comment.trim() !== written.join(" ");
    if (!isReworded && !glyph && !clear) return;
    // What someone else has written since the dialog opened stays.
    const replaced = commentsAt(tree, cursor).filter((text) => written.includes(text));
    await edit("annotate", {
      move: cursor.move,
      in_line: cursor.line || undefined,
      drop_comment: isReworded ? replaced : undefined,
      comment: (isReworded && comment.trim()) || undefined,
      glyph: glyph || undefined,
      clear,
    });
  }
  const title = `Comment on ${titleOf(tree, moves)}`;
  return (
    <FormDialog title={title} action="Save" onSubmit={save} onClose={onClose}>
      <Field label="Comment">
        <textarea
          rows={4}
          value={comment}
          onFocus={({ target }) => target.setSelectionRange(comment.length, comment.length)}
          onChange={(event) => setComment(event.target.value)}
        />
      </Field>
      {moves.length > 0 && (
        <Field label="Mark">
          <Select name="glyph" options={GLYPHS} value={glyph} onChange={setGlyph} />
        </Field>
      )}
      <Check label="First drop its notes and variations" isOn={clear} onChange={setClear} />
    </FormDialog>
  );
}

export function MendDialog({ tree, moves, onWritten, onClose }: EditProps) {
  const edit = useEdit(tree);
  const [by, setBy] = useState("");
  async function save() {
    locate(tree, moves, true);
    const before = moves.slice(0, -1);
    const played = await readMoves(tree, locate(tree, before), by.trim());
    await edit("replace", { move: moves.length, by: by.trim() }).catch(refuseAsListed(tree, 0));
    onWritten([...before, ...played]);
  }
  const title = `Mend ${titleOf(tree, moves)}`;
  return (
    <FormDialog title={title} action="Replace" onSubmit={save} onClose={onClose}>
      <Field label="The move that was really played">
        <TextInput name="by" required value={by} onChange={setBy} />
      </Field>
      <p className="faint small">The later moves stay, so they must still be legal.</p>
    </FormDialog>
  );
}

export function TakeBackDialog({ tree, moves, onClose }: EditProps) {
  const edit = useEdit(tree);
  const count = endOf(tree, 0).move - moves.length + 1;
  async function takeBack() {
    locate(tree, moves, true);
    await edit("undo", { moves: count });
  }
  return (
    <FormDialog
      title={`Take back ${counted(count, "move")}?`}
      action="Take back"
      onSubmit={takeBack}
      onClose={onClose}
    >
      <p>The game will end before {titleOf(tree, moves)}. Its versions keep what is taken back.</p>
    </FormDialog>
  );
}
