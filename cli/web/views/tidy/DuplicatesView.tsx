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
import { DuplicateGroup } from "./DuplicateGroup";
import "./tidy.css";

const PAGE_SIZE = 20;
const HELP = "The record that stays gains the moves, notes and tags that only the others have";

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
      {answer?.groups.map((group) => (
        <DuplicateGroup
          key={group.ids.join()}
          group={group}
          isBusy={merging.isBusy}
          onMerge={(body) => merging.run(() => merge(body))}
        />
      ))}
      {answer && <Pager total={total} size={PAGE_SIZE} />}
      {isConfirming && (
        <FormDialog
          title={`Merge ${counted(total, "group")}?`}
          action="Merge"
          onSubmit={() => merge({ all: true })}
          onClose={() => setConfirming(false)}
        >
          <p>
            Of each group the longest record stays, with its own spellings, whatever is chosen on
            this page. This is one change, which the history can undo.
          </p>
        </FormDialog>
      )}
    </>
  );
}
