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
import { DuplicateGroup, Group } from "./DuplicateGroup";
import "./tidy.css";

const PAGE_SIZE = 20;
const HELP = "The record that stays gains the moves, notes and tags that only the others have";

/** With the versions, so that a group is back once its merge is undone. */
const keyOf = ({ games }: Group) => games.map(({ id, version }) => `${id} ${version}`).join();

export function DuplicatesView() {
  const canWrite = !useArchive().about.read_only;
  const query = { offset: useOffset(), limit: PAGE_SIZE };
  const { answer, refusal } = useLive("/api/duplicates", { query });
  const merging = useAction();
  const [isConfirming, setConfirming] = useState(false);
  const [change, setChange] = useState<number | null>(null);
  // Comparing a large archive again takes seconds, and a merged group must not wait for that.
  const [merged, setMerged] = useState<string[]>([]);
  const groups = answer?.groups.filter((group) => !merged.includes(keyOf(group))) ?? [];
  const isComparing = !answer || (groups.length === 0 && answer.groups.length > 0);
  async function merge(body: Body<"/api/duplicates/merge">, shown: Group[]) {
    setChange((await write("/api/duplicates/merge", body)).change);
    setMerged([...merged, ...shown.map(keyOf)]);
  }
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
      {isComparing && !refusal && <Empty title="Comparing the games…" />}
      {answer?.total === 0 && <Empty title="No two records seem one game" />}
      {groups.map((group) => (
        <DuplicateGroup
          key={group.ids.join()}
          group={group}
          isBusy={merging.isBusy}
          onMerge={(body) => merging.run(() => merge(body, [group]))}
        />
      ))}
      {answer && <Pager total={total} size={PAGE_SIZE} />}
      {isConfirming && (
        <FormDialog
          title={`Merge ${counted(total, "group")}?`}
          action="Merge"
          onSubmit={() => merge({ all: true }, groups)}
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
