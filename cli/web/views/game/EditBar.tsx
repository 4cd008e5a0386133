import { MouseEvent, useState } from "react";
import type { Cursor } from "../../model/cursor";
import type { Path } from "../../model/path";
import type { Tree } from "../../model/types";
import type { Spot } from "../../ui/Menu";
import { ForkDialog, RemoveDialog } from "./gameDialogs";
import { MendDialog, TakeBackDialog } from "./moveDialogs";
import { TagsDialog } from "./TagsDialog";
import { UndoButton } from "./UndoButton";
import type { Editor } from "./useEditor";
import type { Place } from "./usePlace";

const anywhere = () => true;
const onMainMove = ({ line, move }: Cursor) => line === 0 && move > 0;

const EDITS = [
  { title: "Mend", Dialog: MendDialog, appliesTo: onMainMove },
  { title: "Take back", Dialog: TakeBackDialog, appliesTo: onMainMove },
  { title: "Tags", Dialog: TagsDialog, appliesTo: anywhere },
  { title: "Fork", Dialog: ForkDialog, appliesTo: anywhere },
  { title: "Remove", Dialog: RemoveDialog, appliesTo: anywhere },
];

interface Props {
  tree: Tree;
  place: Place;
  editor: Editor;
  onMenu: (place: Cursor, spot: Spot) => void;
}

export function EditBar({ place: { cursor, path }, onMenu, ...props }: Props) {
  // The place is fixed on opening, since a live move may carry the board on while the user types.
  const [open, setOpen] = useState<{ Dialog: typeof MendDialog; path: Path }>();
  function openMenu({ currentTarget }: MouseEvent) {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    onMenu(cursor, { x: left, y: bottom });
  }
  return (
    <div className="toolbar" role="group" aria-label="Edit">
      <button type="button" aria-haspopup="dialog" disabled={cursor.move === 0} onClick={openMenu}>
        This move…
      </button>
      <UndoButton {...props} />
      {EDITS.map(({ title, Dialog, appliesTo }) => (
        <button
          key={title}
          type="button"
          disabled={!appliesTo(cursor)}
          onClick={() => setOpen({ Dialog, path })}
        >
          {title}
        </button>
      ))}
      {open && <open.Dialog {...props} path={open.path} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
