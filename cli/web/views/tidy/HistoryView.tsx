import { useState } from "react";
import { useLive, write } from "../../api/queries";
import type { History } from "../../api/schema.generated";
import { FormDialog } from "../../forms/FormDialog";
import { Pager, useOffset } from "../../forms/Pager";
import { counted, timeText } from "../../model/wording";
import { useArchive } from "../../shell/archive";
import { Empty } from "../../ui/Empty";
import { Heading } from "../../ui/Heading";
import { Notice } from "../../ui/Notice";

const PAGE_SIZE = 50;

export function HistoryView() {
  const canWrite = !useArchive().about.read_only;
  const query = { offset: useOffset(), limit: PAGE_SIZE };
  const { answer, refusal } = useLive("/api/history", { query });
  const [undoing, setUndoing] = useState<History["changes"][number]>();
  return (
    <>
      <Heading title="History" detail="Nothing is overwritten, so any change can be undone" />
      <Notice isFault>{refusal?.message}</Notice>
      {answer?.total === 0 && <Empty title="Nothing has been changed yet" />}
      {answer && answer.total > 0 && (
        <div className="card flush">
          <ol className="plain changes">
            {answer.changes.map((entry) => (
              <li key={entry.change} className="row card-head">
                <div className="grow">
                  <p>
                    <strong>{entry.command}</strong> {entry.details}
                  </p>
                  <p className="faint small">
                    Change {entry.change} · {counted(entry.games, "game")} · {timeText(entry.time)}
                  </p>
                </div>
                {canWrite && (
                  <button
                    type="button"
                    aria-label={`Undo change ${entry.change}`}
                    onClick={() => setUndoing(entry)}
                  >
                    Undo
                  </button>
                )}
              </li>
            ))}
          </ol>
          <Pager total={answer.total} size={PAGE_SIZE} />
        </div>
      )}
      {undoing && (
        <FormDialog
          title={`Undo change ${undoing.change}?`}
          action="Undo"
          onSubmit={() => write("/api/history/{id}/revert", {}, undoing.change)}
          onClose={() => setUndoing(undefined)}
        >
          <p>
            This takes back <strong>{undoing.command}</strong> in {counted(undoing.games, "game")},
            as one more change.
          </p>
        </FormDialog>
      )}
    </>
  );
}
