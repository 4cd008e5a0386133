// What can be done with the games that are ticked in the list.
import { useState } from "react";
import { write } from "../../api/queries";
import { Check, Field } from "../../forms/Field";
import { FormDialog } from "../../forms/FormDialog";
import { CollectionInput } from "../../forms/inputs";
import { TextInput } from "../../forms/TextInput";
import { counted } from "../../model/wording";
import { linkToGame } from "../../shell/links";
import { visit } from "../../ui/address";

interface Props {
  /** In the order of ticking. */
  ids: number[];
  onClose: () => void;
}

function MergeDialog({ ids, onClose }: Props) {
  const [depth, setDepth] = useState("");
  async function merge() {
    const { id } = await write("/api/merge", { id: ids, depth: Number(depth) || undefined });
    visit(linkToGame(id, 0));
  }
  return (
    <FormDialog
      title={`Merge ${counted(ids.length, "game")}`}
      action="Merge"
      onSubmit={merge}
      onClose={onClose}
    >
      <p>
        A new game will hold all their lines and notes. Game {ids[0]}, which you ticked first, gives
        its main line.
      </p>
      <Field label="Only so many single moves of each line">
        <TextInput
          name="depth"
          type="number"
          min={1}
          placeholder="All"
          value={depth}
          onChange={setDepth}
        />
      </Field>
    </FormDialog>
  );
}

function CollectDialog({ ids, onClose, onDone }: Props & { onDone: (news: string) => void }) {
  const [name, setName] = useState("");
  const [drop, setDrop] = useState(false);
  const games = counted(ids.length, "game");
  async function collect() {
    await write("/api/collect", { into: name.trim(), id: ids, drop });
    onDone(drop ? `Took ${games} out of “${name.trim()}”.` : `Put ${games} in “${name.trim()}”.`);
  }
  return (
    <FormDialog title={`Collect ${games}`} action="Save" onSubmit={collect} onClose={onClose}>
      <Field label="Collection, old or new">
        <CollectionInput name="into" required value={name} onChange={setName} />
      </Field>
      <Check label="Take them out of it" isOn={drop} onChange={setDrop} />
    </FormDialog>
  );
}

export function TickedGames({ ids, onDone }: { ids: number[]; onDone: (news: string) => void }) {
  const [open, setOpen] = useState<"merge" | "collect">();
  const onClose = () => setOpen(undefined);
  return (
    <>
      <button type="button" onClick={() => setOpen("merge")}>
        Merge
      </button>
      <button type="button" onClick={() => setOpen("collect")}>
        Collect
      </button>
      {open === "merge" && <MergeDialog ids={ids} onClose={onClose} />}
      {open === "collect" && <CollectDialog ids={ids} onClose={onClose} onDone={onDone} />}
    </>
  );
}
