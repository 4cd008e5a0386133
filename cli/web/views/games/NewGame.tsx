import { useState } from "react";
import { write } from "../../api/queries";
import { Field } from "../../forms/Field";
import { FormDialog } from "../../forms/FormDialog";
import { KindSelect, NameInput } from "../../forms/inputs";
import { TextInput } from "../../forms/TextInput";
import { useArchive, useKind } from "../../shell/archive";
import { linkToGame } from "../../shell/links";
import { visit } from "../../ui/address";

function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join(".");
}

function NewGameDialog({ onClose }: { onClose: () => void }) {
  const [game, setGame] = useState(useKind().name);
  const kind = useKind(game);
  const [fen, setFen] = useState("");
  const [tags, setTags] = useState<Record<string, string>>({
    White: "",
    Black: "",
    Event: "",
    Date: today(),
  });
  const inputOf = (key: string) => ({
    name: key,
    value: tags[key],
    onChange: (value: string) => setTags({ ...tags, [key]: value }),
  });

  async function start() {
    const given = Object.fromEntries(Object.entries(tags).filter(([, value]) => value.trim()));
    const body = { game, fen: fen.trim() || undefined, tags: given };
    visit(linkToGame((await write("/api/games", body)).id));
  }
  return (
    <FormDialog title="Record a game" action="Start" onSubmit={start} onClose={onClose}>
      <Field label="Game">
        <KindSelect value={game} onChange={setGame} />
      </Field>
      {kind.player_tags.map((tag, side) => (
        <Field key={tag} label={kind.sides[side]}>
          <NameInput {...inputOf(tag)} />
        </Field>
      ))}
      <Field label="Event">
        <TextInput {...inputOf("Event")} />
      </Field>
      <Field label="Date">
        <TextInput {...inputOf("Date")} />
      </Field>
      <Field label="FEN, if not the usual start">
        <TextInput name="fen" value={fen} onChange={setFen} />
      </Field>
    </FormDialog>
  );
}

export function NewGame() {
  const [isOpen, setOpen] = useState(false);
  if (useArchive().about.read_only) return null;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Record a game
      </button>
      {isOpen && <NewGameDialog onClose={() => setOpen(false)} />}
    </>
  );
}
