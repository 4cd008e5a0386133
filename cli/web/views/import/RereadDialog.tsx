import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { capitalised, worded } from "../../api/labels";
import { refusalOf } from "../../api/refusal";
import { preview } from "../../api/upload";
import { Field } from "../../forms/Field";
import { FormDialog } from "../../forms/FormDialog";
import { Notice } from "../../ui/Notice";
import { ImportOptions, Job, remedyFor } from "./jobs";
import { OptionFields } from "./OptionFields";

function Preview({ job, file, options }: { job: Job; file: File; options: ImportOptions }) {
  const from = (job.refused.find(remedyFor) ?? job.refused[0])?.refusal.game;
  const { data, error } = useQuery({
    queryKey: ["preview", job.id, file.name, file.lastModified, options, from],
    queryFn: ({ signal }) => preview(file, { ...options, from }, signal),
    staleTime: Infinity,
  });
  if (error) return <Notice isFault>{refusalOf(error).message}</Notice>;
  if (!data) return <p className="faint">Reading…</p>;
  if (data.games.length === 0) return <Notice isFault>No game can be read in this way.</Notice>;
  return (
    <ul className="plain stack">
      {data.games.map(({ names, moves, fault }, index) => (
        <li key={index} className={fault ? "refused" : ""}>
          <p>
            <strong>{names.join(" · ")}</strong>
          </p>
          <p className="faint small">{moves.join(" ")}</p>
          {fault && <p className="small">{capitalised(worded(fault))}</p>}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  job: Job;
  file?: File;
  proposed: ImportOptions;
  onRead: (file: File, options: ImportOptions) => void;
  onClose: () => void;
}

/** Reads a file again in another way, after a look at what that makes of its names and moves. */
export function RereadDialog({ job, proposed, onRead, onClose, ...props }: Props) {
  const [options, setOptions] = useState(proposed);
  const [file, setFile] = useState(props.file);
  const [wasAtHand] = useState(!!file);
  const read = () => Promise.resolve(file && onRead(file, options));
  return (
    <FormDialog
      title={`Read ${job.name} again`}
      action="Read again"
      onSubmit={read}
      onClose={onClose}
    >
      {!wasAtHand && (
        <Field label="The browser has forgotten the file, so choose it again">
          <input type="file" required onChange={({ target }) => setFile(target.files?.[0])} />
        </Field>
      )}
      <OptionFields options={options} onChange={setOptions} hasEncoding={!job.pasted} />
      {file && (
        <section className="preview" aria-label="Preview" aria-live="polite">
          <Preview job={job} file={file} options={options} />
        </section>
      )}
      <p className="faint small">
        Check that the names look right. Games that are stored already are not stored twice.
      </p>
    </FormDialog>
  );
}
