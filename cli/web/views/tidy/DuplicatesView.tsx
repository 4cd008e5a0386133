import { useState } from "react";
import { Link } from "wouter";
import type { Body } from "../../api/client";
import { useLive, write } from "../../api/queries";
import { useAction } from "../../api/useAction";
import { FormDialog } from "../../forms/FormDialog";
import { Pager, useOffset } from "../../forms/Pager";
import { counted } from "../../model/wording";
import { useArchive } from "../../shell/archive";
import { Empty } from "../../ui/Empty";
import { Heading } from "../../ui/Heading";
import { Notice } from "../../ui/Notice";
import { GameTable } from "../games/GameTable";

const PAGE_SIZE = 20;
const HELP = "Merging keeps the longest record, with the notes of all and the tags that it lacks";

export function DuplicatesView() {
  const canWrite = !useArchive().about.read_only;
  const query = { offset: useOffset(), limit: PAGE_SIZE };
  const { answer, refusal } = useLive("/api/duplicates", { query });
  const merging = useAction();
  const [isConfirming, setConfirming] = useState(false);
  const [change, setChange] = useState<number | null>(null);
  const merge = async (which: Body<"/api/duplicates/merge">) =>
    setChange((await write("/api/duplicates/merge", which)).change);
  const total = answer?.total ?? 0;
  return (
    <>
      <Heading title="Duplicates" detail={HELP}>
        {canWrite && total > 1 && (
          <button type="button" onClick={() => setConfirming(true)}>
            Merge all
          </button>
        )}
      </Heading>
      <Notice isFault>{(refusal ?? merging.refusal)?.message}</Notice>
      {change !== null && (
        <Notice>
          Merged, as change {change}. The <Link href="/history">history</Link> can undo it.
        </Notice>
      )}
      {!answer && !refusal && <Empty title="Comparing the games…" />}
      {answer?.total === 0 && <Empty title="No two records seem one game" />}
      {answer?.groups.map(({ ids, games }) => (
        <section key={ids.join()} className="card flush">
          <div className="row card-head">
            <h2 className="grow">Games {ids.join(", ")}</h2>
            {canWrite && (
              <button
                type="button"
                disabled={merging.isBusy}
                onClick={() => merging.run(() => merge({ groups: [ids] }))}
              >
                Merge
              </button>
            )}
          </div>
          <GameTable games={games} />
        </section>
      ))}
      {answer && <Pager total={total} size={PAGE_SIZE} />}
      {isConfirming && (
        <FormDialog
          title={`Merge ${counted(total, "group")}?`}
          action="Merge"
          onSubmit={() => merge({ all: true })}
          onClose={() => setConfirming(false)}
        >
          <p>This is one change, which the history can undo.</p>
        </FormDialog>
      )}
    </>
  );
}
