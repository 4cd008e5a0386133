// Dialogs that act on a whole game.
import { write } from "../../api/queries";
import { FormDialog } from "../../forms/FormDialog";
import { atOf } from "../../model/path";
import { counted } from "../../model/wording";
import { linkToGame } from "../../shell/links";
import { visit } from "../../ui/address";
import { DialogProps, useSeenVersion } from "./useSeenVersion";

export function ForkDialog({ tree, path, onClose }: DialogProps) {
  async function fork() {
    const { id } = await write("/api/games/{id}/fork", { at: atOf(path) }, tree.id);
    visit(linkToGame(id));
  }
  return (
    <FormDialog title="Fork this game?" action="Fork" onSubmit={fork} onClose={onClose}>
      <p>A new game will begin with the {counted(path.length, "move")} that lead here.</p>
    </FormDialog>
  );
}

export function RemoveDialog({ tree, editor, onClose }: DialogProps) {
  const asSeen = useSeenVersion(tree.version);
  const remove = () => asSeen((expected) => editor.edit(["remove", {}], { expected }));
  return (
    <FormDialog title="Remove this game?" action="Remove" onSubmit={remove} onClose={onClose}>
      <p>It will leave lists and searches. It can be restored at any time.</p>
    </FormDialog>
  );
}
