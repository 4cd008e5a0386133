import { useState } from "react";
import { FormDialog } from "../../forms/FormDialog";
import { Field } from "../../forms/Field";
import { Select } from "../../forms/inputs";
import { TextInput, Valued } from "../../forms/TextInput";
import type { Kind } from "../../model/types";
import { useKind } from "../../shell/archive";
import { DialogProps, useSeenVersion } from "./useSeenVersion";

const USUAL_TAGS = ["Result", "Event", "Site", "Date"];

const RESULTS = ["", "*", "1-0", "1/2-1/2", "0-1"];

/** Stands for a line break in a tag. */
const LINE_SEPARATOR = "\u2028";

function TagInput({ kind, ...props }: Valued & { kind: Kind; name: string }) {
  // So that a field does not turn into another kind under the user's hands.
  const [hasLines] = useState(props.value.includes(LINE_SEPARATOR));
  if (hasLines) {
    return (
      <textarea
        name={props.name}
        value={props.value.replaceAll(LINE_SEPARATOR, "\n")}
        onChange={(event) => props.onChange(event.target.value.replaceAll("\n", LINE_SEPARATOR))}
      />
    );
  }
  if (props.name !== "Result" || kind.has_own_results) return <TextInput {...props} />;
  const results = [...new Set([...RESULTS, props.value])];
  return <Select {...props} options={results.map((result) => [result, result])} />;
}

export function TagsDialog({ tree, editor, onClose }: DialogProps) {
  const kind = useKind(tree.game);
  const usual = Object.fromEntries([...kind.player_tags, ...USUAL_TAGS].map((key) => [key, ""]));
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
        {Object.entries({ ...usual, ...tree.tags, ...changed }).map(([key, value]) => (
          <Field key={key} label={key}>
            <TagInput
              kind={kind}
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
