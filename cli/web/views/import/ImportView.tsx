import { FormEvent, useState } from "react";
import { Field } from "../../forms/Field";
import { Heading } from "../../ui/Heading";
import { DropZone } from "./DropZone";
import { JobCard } from "./JobCard";
import { isUnderWay, USUAL_OPTIONS } from "./jobs";
import { OptionFields } from "./OptionFields";
import type { Imports } from "./useImports";
import "./import.css";

export function ImportView({ imports }: { imports: Imports }) {
  const [options, setOptions] = useState(USUAL_OPTIONS);
  const isPastedUnderWay = imports.jobs.some((job) => job.pasted && isUnderWay(job));
  function importFile(file: File) {
    imports.add(file, options);
    setOptions(USUAL_OPTIONS);
  }
  function importPasted(event: FormEvent) {
    event.preventDefault();
    imports.addPasted(options);
    setOptions(USUAL_OPTIONS);
  }
  return (
    <>
      <Heading title="Import" detail="A bad game is refused alone, and none is stored twice" />
      <div className="columns">
        <DropZone onFile={importFile} />
        <form className="card stack" onSubmit={importPasted}>
          <Field label="Or paste games">
            <textarea
              rows={5}
              required
              spellCheck={false}
              value={imports.pasted}
              onChange={(event) => imports.setPasted(event.target.value)}
            />
          </Field>
          <button className="primary" disabled={isPastedUnderWay}>
            Import the text
          </button>
        </form>
      </div>
      <details className="card">
        <summary>How to read the next file</summary>
        <OptionFields key={imports.jobs[0]?.id} options={options} onChange={setOptions} />
      </details>
      {imports.jobs.map((job) => (
        <JobCard key={job.id} job={job} imports={imports} />
      ))}
      {imports.jobs.length > 0 && (
        <div className="row ends">
          <button type="button" onClick={imports.clear}>
            Clear the list
          </button>
        </div>
      )}
    </>
  );
}
