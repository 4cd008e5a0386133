import { Link } from "wouter";
import { capitalised } from "../../api/labels";
import type { Change } from "../../api/schema.generated";
import { counted, timeText } from "../../model/wording";
import { useArchive } from "../../shell/archive";
import { linkToChange } from "../../shell/links";
import { GameLinks } from "./GameLinks";

/** Where a command's name would not tell a reader what it did. */
const TITLES: Record<string, string> = {
  duplicates: "Merge duplicates",
  revert: "Undo",
  undo: "Take back",
  new: "New game",
  append: "Play",
};

export function ChangeTitle({ entry: { command, details } }: { entry: Change }) {
  return (
    <>
      <strong>{TITLES[command] ?? capitalised(command)}</strong> {details.replace(/^--merge /, "")}
    </>
  );
}

function ItsGames({ entry }: { entry: Change }) {
  if (entry.games > entry.ids.length)
    return <Link href={linkToChange(entry.change)}>{counted(entry.games, "game")}</Link>;
  return (
    <>
      {entry.games === 1 ? "game" : "games"} <GameLinks ids={entry.ids} />
    </>
  );
}

export function ChangeRow({ entry, onUndo }: { entry: Change; onUndo?: () => void }) {
  const canWrite = !useArchive().about.read_only;
  return (
    <li className={entry.undone_by ? "row card-head undone" : "row card-head"}>
      <div className="grow">
        <p className="what">
          <ChangeTitle entry={entry} />
        </p>
        <p className="faint small">
          Change {entry.change} · <ItsGames entry={entry} /> · {timeText(entry.time)}
        </p>
      </div>
      {entry.undone_by && (
        <Link className="small" href={linkToChange(entry.undone_by)}>
          Undone by change {entry.undone_by}
        </Link>
      )}
      {canWrite && onUndo && !entry.undone_by && (
        <button type="button" aria-label={`Undo change ${entry.change}`} onClick={onUndo}>
          Undo
        </button>
      )}
    </li>
  );
}
