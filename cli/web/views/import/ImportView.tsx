import { FormEvent, useState } from "react";
import { LABELS } from "../../api/labels";
import { Field } from "../../forms/Field";
import { KindSelect } from "../../forms/inputs";
import { TextInput } from "../../forms/TextInput";
import { Heading } from "../../ui/Heading";
import { DropZone } from "./DropZone";
import { JobCard } from "./JobCard";
import { ImportOptions, Imports, USUAL_OPTIONS } from "./useImports";
import "./import.css";

export function ImportView({ imports }: { imports: Imports }) {
  const [options, setOptions] = useState(USUAL_OPTIONS);
  const [pasted, setPasted] = useState("");
  const inputOf = (key: keyof ImportOptions) => ({
    value: options[key],
    onChange: (value: string) => setOptions({ ...options, [key]: value }),
  });
  function importPasted(event: FormEvent) {
    event.preventDefault();
    imports.add(new File([pasted], "pasted text"), { ...options, encoding: "" });
    setPasted("");
  }
  return (
    <>
      <Heading title="Import" detail="A bad game is refused alone, and none is stored twice" />
      <div className="columns">
        <DropZone onFile={(file) => imports.add(file, options)} />
        <form className="card stack" onSubmit={importPasted}>
          <Field label="Or paste games">
            <textarea
              rows={5}
              required
              spellCheck={false}
              value={pasted}
              onChange={(event) => setPasted(event.target.value)}
            />
          </Field>
          <button className="primary">Import the text</button>
        </form>
      </div>
      <details className="card">
        <summary>How to read them</summary>
        <div className="filters">
          <Field label="Game">
            <KindSelect {...inputOf("game")} none="As the file says" />
          </Field>
          <Field label={LABELS.pieces}>
            <TextInput {...inputOf("pieces")} placeholder="de, fr, es…" />
          </Field>
          <Field label="Encoding">
            <TextInput {...inputOf("encoding")} placeholder="UTF-8" />
          </Field>
        </div>
      </details>
      {imports.jobs.map((job) => (
        <JobCard key={job.id} job={job} settle={imports.settle} />
      ))}
    </>
  );
}
