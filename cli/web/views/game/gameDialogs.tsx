// Dialogs that act on a whole game.
import { write } from "../../api/queries";
import { FormDialog } from "../../forms/FormDialog";
import { counted } from "../../model/wording";
import { linkToGame } from "../../shell/links";
import { visit } from "../../ui/address";
import { EditProps, useEdit } from "./useEdit";

export function ForkDialog({ tree, moves, onClose }: EditProps) {
  async function fork() {
    const { id } = await write("/api/games/{id}/fork", { move: moves.length }, tree.id);
    visit(linkToGame(id));
  }
  return (
    <FormDialog title="Fork this game?" action="Fork" onSubmit={fork} onClose={onClose}>
      <p>A new game will begin with the first {counted(moves.length, "move")} of this one.</p>
    </FormDialog>
  );
}

export function RemoveDialog({ tree, onClose }: EditProps) {
  const edit = useEdit(tree);
  const remove = () => edit("remove", {});
  return (
    <FormDialog title="Remove this game?" action="Remove" onSubmit={remove} onClose={onClose}>
      <p>It will leave lists and searches. It can be restored at any time.</p>
    </FormDialog>
  );
}
