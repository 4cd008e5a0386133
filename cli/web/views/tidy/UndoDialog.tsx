import { useLive, write } from "../../api/queries";
import type { Change } from "../../api/schema.generated";
import { useAction } from "../../api/useAction";
import { FormDialog } from "../../forms/FormDialog";
import { counted } from "../../model/wording";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { Some } from "../../ui/Some";
import { ChangeRow, ChangeTitle } from "./ChangeRow";

const undo = ({ change }: Change) => write("/api/history/{id}/revert", {}, change);

function InTheWay({ changes }: { changes: Change[] }) {
  const { run, refusal } = useAction();
  return (
    <div className="stack">
      <p>
        {changes.length === 1
          ? "A later change to its games is in the way. Undo that first:"
          : `${counted(changes.length, "later change")} to its games are in the way. Undo those first, from the top:`}
      </p>
      <Notice isFault>{refusal?.message}</Notice>
      <ol className="plain changes">
        <Some items={changes}>
          {(later) => (
            <ChangeRow key={later.change} entry={later} onUndo={() => run(() => undo(later))} />
          )}
        </Some>
      </ol>
    </div>
  );
}

export function UndoDialog({ entry, onClose }: { entry: Change; onClose: () => void }) {
  const params = { path: { id: entry.change }, query: { limit: 1 } };
  const { answer, refusal } = useLive("/api/history/{id}", params);
  if (!answer && !refusal) return null;
  const inTheWay = answer?.change.undone_by ? [] : (answer?.in_the_way ?? []);
  if (inTheWay.length > 0) {
    return (
      <Dialog title={`Change ${entry.change} cannot be undone yet`} onClose={onClose}>
        <InTheWay changes={inTheWay} />
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={`Undo change ${entry.change}?`}
      action="Undo"
      onSubmit={() => undo(entry)}
      onClose={onClose}
    >
      <p>
        <ChangeTitle entry={entry} />
      </p>
      <p>This is taken back in {counted(entry.games, "game")}, as one more change.</p>
    </FormDialog>
  );
}
