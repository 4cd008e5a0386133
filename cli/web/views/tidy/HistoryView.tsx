import { useState } from "react";
import { Link } from "wouter";
import { useLive } from "../../api/queries";
import type { Change } from "../../api/schema.generated";
import { Pager, useOffset } from "../../forms/Pager";
import { linkToGame } from "../../shell/links";
import { useAddress } from "../../ui/address";
import { Empty } from "../../ui/Empty";
import { Heading } from "../../ui/Heading";
import { Notice } from "../../ui/Notice";
import { ChangeRow } from "./ChangeRow";
import { UndoDialog } from "./UndoDialog";
import "./tidy.css";

const PAGE_SIZE = 50;

interface Props {
  onUndo: (entry: Change) => void;
}

function AllChanges({ onUndo }: Props) {
  const query = { offset: useOffset(), limit: PAGE_SIZE };
  const { answer, refusal } = useLive("/api/history", { query });
  return (
    <>
      <Heading title="History" detail="Nothing is overwritten, so any change can be undone" />
      <Notice isFault>{refusal?.message}</Notice>
      {answer?.total === 0 && <Empty title="Nothing has been changed yet" />}
      {answer && answer.total > 0 && (
        <div className="card flush">
          <ol className="plain changes">
            {answer.changes.map((entry) => (
              <ChangeRow key={entry.change} entry={entry} onUndo={() => onUndo(entry)} />
            ))}
          </ol>
          <Pager total={answer.total} size={PAGE_SIZE} />
        </div>
      )}
    </>
  );
}

function OneChange({ id, onUndo }: Props & { id: number }) {
  const query = { offset: useOffset(), limit: PAGE_SIZE };
  const { answer, refusal } = useLive("/api/history/{id}", { path: { id }, query });
  return (
    <>
      <Heading title={`Change ${id}`}>
        <Link href="/history">All changes</Link>
      </Heading>
      <Notice isFault>{refusal?.message}</Notice>
      {answer && (
        <div className="card flush">
          <ul className="plain changes">
            <ChangeRow entry={answer.change} onUndo={() => onUndo(answer.change)} />
            {answer.games.map((game) => (
              <li key={game.id} className="card-head">
                <Link href={linkToGame(game.id)}>
                  {game.id}. {game.title}
                </Link>{" "}
                {game.removed && <span className="faint small">removed</span>}
              </li>
            ))}
          </ul>
          <Pager total={answer.total} size={PAGE_SIZE} />
        </div>
      )}
    </>
  );
}

export function HistoryView() {
  const id = Number(useAddress().searchParams.get("change"));
  const [undoing, setUndoing] = useState<Change>();
  return (
    <>
      {Number.isInteger(id) && id > 0 ? (
        <OneChange key={id} id={id} onUndo={setUndoing} />
      ) : (
        <AllChanges onUndo={setUndoing} />
      )}
      {undoing && <UndoDialog entry={undoing} onClose={() => setUndoing(undefined)} />}
    </>
  );
}
