import { useState } from "react";
import type { Cursor } from "../../model/cursor";
import { Notice } from "../../ui/Notice";
import { useKeys } from "../../ui/useKeys";
import { ForkDialog, RemoveDialog } from "./gameDialogs";
import { CommentDialog, MendDialog, TakeBackDialog } from "./moveDialogs";
import { TagsDialog } from "./TagsDialog";
import { EditProps, WarningsContext } from "./useEdit";

const anywhere = () => true;
const inMainLine = ({ line }: Cursor) => line === 0;
const onMainMove = ({ line, move }: Cursor) => line === 0 && move > 0;

const EDITS = [
  { title: "Comment", Editor: CommentDialog, appliesTo: anywhere },
  { title: "Mend", Editor: MendDialog, appliesTo: onMainMove },
  { title: "Take back", Editor: TakeBackDialog, appliesTo: onMainMove },
  { title: "Tags", Editor: TagsDialog, appliesTo: anywhere },
  { title: "Fork", Editor: ForkDialog, appliesTo: inMainLine },
  { title: "Remove", Editor: RemoveDialog, appliesTo: anywhere },
];

export function EditBar({ cursor, ...props }: Omit<EditProps, "onClose"> & { cursor: Cursor }) {
  // The place is fixed on opening, since a live move may carry the board on while the user types.
  const [open, setOpen] = useState<{ Editor: typeof CommentDialog; moves: string[] }>();
  useKeys({ c: () => setOpen({ Editor: CommentDialog, moves: props.moves }) });
  const [warnings, setWarnings] = useState<string[]>([]);
  return (
    <WarningsContext.Provider value={setWarnings}>
      <div className="toolbar" role="group" aria-label="Edit">
        {EDITS.map(({ title, Editor, appliesTo }) => (
          <button
            key={title}
            type="button"
            disabled={!appliesTo(cursor)}
            onClick={() => setOpen({ Editor, moves: props.moves })}
          >
            {title}
          </button>
        ))}
        {open && <open.Editor {...props} moves={open.moves} onClose={() => setOpen(undefined)} />}
      </div>
      <Notice>{warnings.join(" ")}</Notice>
    </WarningsContext.Provider>
  );
}
