import { useMemo, useState } from "react";
import { Link } from "wouter";
import { useLive, write } from "../../api/queries";
import type { Names } from "../../api/schema.generated";
import { Check, Field } from "../../forms/Field";
import { FormDialog } from "../../forms/FormDialog";
import { Select } from "../../forms/inputs";
import { TextInput } from "../../forms/TextInput";
import { hasWords } from "../../model/matching";
import { counted } from "../../model/wording";
import { useArchive } from "../../shell/archive";
import { linkToPlayer } from "../../shell/links";
import { Notice } from "../../ui/Notice";
import { Some } from "../../ui/Some";

type Group = Names["groups"][number];

const gamesOf = ({ games }: Group) => games.reduce((sum, count) => sum + count, 0);
const lettersOf = (name: string) => name.replace(/\P{Letter}/gu, "").length;
/** "Adams, Michael" tells more than "Adams,Mi", however often that is used. */
const fullestOf = (names: string[]) =>
  names.reduce((best, name) => (lettersOf(name) > lettersOf(best) ? name : best));

function UniteDialog({ names, onClose }: { names: string[]; onClose: () => void }) {
  const [kept, setKept] = useState(fullestOf(names));
  // Also those that are done, in case a later one fails and the user tries again.
  const [spared, setSpared] = useState<string[]>([]);
  const spare = (name: string, isSpared: boolean) =>
    setSpared((all) => (isSpared ? [...all, name] : all.filter((other) => other !== name)));
  const others = names.filter((name) => name !== kept);
  async function unite() {
    for (const old of others.filter((name) => !spared.includes(name))) {
      await write("/api/rename", { old, new: kept });
      spare(old, true);
    }
  }
  return (
    <FormDialog title="Use one spelling" action="Rename" onSubmit={unite} onClose={onClose}>
      <Field label="Spelling to keep">
        <Select name="kept" options={names.map((n) => [n, n])} value={kept} onChange={setKept} />
      </Field>
      <div>
        {others.map((name) => (
          <Check
            key={name}
            label={`Rename ${name}`}
            isOn={!spared.includes(name)}
            onChange={(isOn) => spare(name, !isOn)}
          />
        ))}
      </div>
      <p className="faint small">
        Untick any that is another player. The history can undo each renaming.
      </p>
    </FormDialog>
  );
}

function Groups({ groups }: { groups: Group[] }) {
  const { about } = useArchive();
  const [filter, setFilter] = useState("");
  const [uniting, setUniting] = useState<string[]>();
  const listed = useMemo(() => {
    const matches = hasWords(filter);
    return groups.filter(({ names }) => matches(names)).sort((a, b) => gamesOf(b) - gamesOf(a));
  }, [groups, filter]);
  return (
    <div className="stack spellings">
      <TextInput
        type="search"
        aria-label="Filter the spellings"
        placeholder="Filter by name"
        value={filter}
        onChange={setFilter}
      />
      {listed.length === 0 && <p className="faint">There are none.</p>}
      <Some items={listed}>
        {({ names, games }) => (
          <div key={names[0]} className="row">
            <p className="grow">
              {names.map((name, index) => (
                <span key={name}>
                  <Link href={linkToPlayer(name)}>{name}</Link>{" "}
                  <span className="faint small">{counted(games[index], "game")}</span>
                </span>
              ))}
            </p>
            {!about.read_only && (
              <button type="button" onClick={() => setUniting(names)}>
                Use one spelling
              </button>
            )}
          </div>
        )}
      </Some>
      {uniting && <UniteDialog names={uniting} onClose={() => setUniting(undefined)} />}
    </div>
  );
}

/** Names that seem to be one player's. Finding them reads every game, so it waits to be asked. */
export function Spellings() {
  const [isOpen, setOpen] = useState(false);
  const { answer, refusal } = useLive("/api/names", isOpen ? {} : null);
  return (
    <details className="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Spellings that seem one player’s</summary>
      <Notice isFault>{refusal?.message}</Notice>
      {!answer && !refusal && <p className="faint">Comparing the names…</p>}
      {answer && <Groups groups={answer.groups} />}
    </details>
  );
}
