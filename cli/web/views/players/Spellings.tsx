import { useState } from "react";
import { useLive, write } from "../../api/queries";
import { Field } from "../../forms/Field";
import { FormDialog } from "../../forms/FormDialog";
import { Select } from "../../forms/inputs";
import { counted } from "../../model/wording";
import { useArchive } from "../../shell/archive";
import { Notice } from "../../ui/Notice";

const MOST_SHOWN = 100;

function UniteDialog({ names, onClose }: { names: string[]; onClose: () => void }) {
  const [kept, setKept] = useState(names[0]);
  async function unite() {
    for (const old of names) if (old !== kept) await write("/api/rename", { old, new: kept });
  }
  return (
    <FormDialog title="Use one spelling" action="Rename" onSubmit={unite} onClose={onClose}>
      <Field label="Spelling to keep">
        <Select name="kept" options={names.map((n) => [n, n])} value={kept} onChange={setKept} />
      </Field>
      <p className="faint small">The history can undo each renaming.</p>
    </FormDialog>
  );
}

/** Names that seem to be one player's. Finding them reads every game, so it waits to be asked. */
export function Spellings() {
  const { about } = useArchive();
  const [isOpen, setOpen] = useState(false);
  const [uniting, setUniting] = useState<string[]>();
  const { answer, refusal } = useLive("/api/names", isOpen ? {} : null);
  return (
    <details className="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Spellings that seem one player’s</summary>
      <Notice isFault>{refusal?.message}</Notice>
      {answer?.groups.length === 0 && <p className="faint">There are none.</p>}
      <ul className="plain stack">
        {answer?.groups.slice(0, MOST_SHOWN).map(({ names, games }) => (
          <li key={names[0]} className="row">
            <span className="grow">
              {names.map((name, index) => `${name} (${counted(games[index], "game")})`).join(" · ")}
            </span>
            {!about.read_only && (
              <button type="button" onClick={() => setUniting(names)}>
                Use one spelling
              </button>
            )}
          </li>
        ))}
      </ul>
      {answer && answer.groups.length > MOST_SHOWN && (
        <p className="faint">
          These are the first {MOST_SHOWN} of {answer.groups.length}.
        </p>
      )}
      {uniting && <UniteDialog names={uniting} onClose={() => setUniting(undefined)} />}
    </details>
  );
}
