import { useState } from "react";
import { Link } from "wouter";
import { useLive, write } from "../../api/queries";
import { useAction } from "../../api/useAction";
import { timeText } from "../../model/wording";
import { useArchive } from "../../shell/archive";
import { linkToGame } from "../../shell/links";
import { visit } from "../../ui/address";
import { Notice } from "../../ui/Notice";
import { RestoreDialog } from "./RestoreDialog";

export function Versions({ id, shown }: { id: number; shown?: number }) {
  const [isOpen, setOpen] = useState(false);
  const { answer } = useLive("/api/games/{id}/history", isOpen ? { path: { id } } : null);
  const versions = [...(answer?.versions ?? [])].sort((a, b) => b.version - a.version);
  return (
    <details className="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Versions</summary>
      <ol className="plain versions">
        {versions.map(({ version, type, what, time }, place) => (
          <li key={version}>
            <Link
              href={linkToGame(id) + (place === 0 ? "" : `?version=${version}`)}
              aria-current={version === shown}
            >
              Version {version}
            </Link>{" "}
            {what || type} <span className="faint small">{timeText(time)}</span>
          </li>
        ))}
      </ol>
    </details>
  );
}

/** Makes that version the next one. */
export function RestoreVersion({ id, version }: { id: number; version: number }) {
  const [isAsking, setAsking] = useState(false);
  if (useArchive().about.read_only) return null;
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        Restore
      </button>
      {isAsking && (
        <RestoreDialog
          id={id}
          version={version}
          onRestored={() => visit(linkToGame(id))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function RestoreRemoved({ id }: { id: number }) {
  const { run, isBusy, refusal } = useAction();
  const restore = () => write("/api/games/{id}/restore", {}, id);
  if (useArchive().about.read_only) return null;
  return (
    <>
      <button type="button" disabled={isBusy} onClick={() => run(restore)}>
        Restore
      </button>
      <Notice isFault>{refusal?.message}</Notice>
    </>
  );
}
