import { useState } from "react";
import { FormDialog } from "../../forms/FormDialog";
import { Field } from "../../forms/Field";
import { Select } from "../../forms/inputs";
import { TextInput } from "../../forms/TextInput";
import { DialogProps, useSeenVersion } from "./useSeenVersion";

const USUAL_TAGS = { White: "", Black: "", Result: "", Event: "", Site: "", Date: "" };

const RESULTS = ["", "*", "1-0", "1/2-1/2", "0-1"];

function TagInput(props: { name: string; value: string; onChange: (value: string) => void }) {
  if (props.name !== "Result") return <TextInput {...props} />;
  const results = [...new Set([...RESULTS, props.value])];
  return <Select {...props} options={results.map((result) => [result, result])} />;
}

export function TagsDialog({ tree, editor, onClose }: DialogProps) {
  const asSeen = useSeenVersion(tree.version);
  // Only what the user changes is sent, so that someone else's changes to other tags stand.
  const [changed, setChanged] = useState<Record<string, string>>({});
  const [added, setAdded] = useState({ key: "", value: "" });

  async function save() {
    const entries: [string, string][] = [
      ...Object.entries(changed),
      [added.key.trim(), added.value],
    ];
    const news = entries.filter(([key, value]) => key !== "" && value !== (tree.tags[key] ?? ""));
    if (news.length === 0) return;
    const body = {
      set: Object.fromEntries(news.filter(([, value]) => value !== "")),
      unset: news.filter(([, value]) => value === "").map(([key]) => key),
    };
    await asSeen((expected) => editor.edit(["tags", body], { expected }));
  }
  return (
    <FormDialog title="Tags" action="Save" onSubmit={save} onClose={onClose}>
      <div className="pairs">
        {Object.entries({ ...USUAL_TAGS, ...tree.tags, ...changed }).map(([key, value]) => (
          <Field key={key} label={key}>
            <TagInput
              name={key}
              value={value}
              onChange={(text) => setChanged({ ...changed, [key]: text })}
            />
          </Field>
        ))}
      </div>
      <div className="pairs">
        <Field label="New tag">
          <TextInput value={added.key} onChange={(key) => setAdded({ ...added, key })} />
        </Field>
        <Field label="Its value">
          <TextInput value={added.value} onChange={(value) => setAdded({ ...added, value })} />
        </Field>
      </div>
      <p className="faint small">Empty a tag to drop it.</p>
    </FormDialog>
  );
}
