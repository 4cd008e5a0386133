import { useState } from "react";
import { counted } from "../../model/wording";
import { Some } from "../../ui/Some";
import { complaintText } from "./complaints";
import { ImportOptions, Job, RefusedGame, refusedCount, remedyFor } from "./jobs";
import { MendDialog } from "./MendDialog";
import type { Imports } from "./useImports";

interface Props {
  job: Job;
  amend: Imports["amend"];
  onReadAgain: (proposed: ImportOptions) => void;
}

/** The value that the server's message suggests for a parameter. */
const suggestedBy = ({ refusal }: RefusedGame, name: string) =>
  new RegExp(`‹${name}› ([\\w-]+)$`).exec(refusal.message)?.[1];

/** One row for all the games that another encoding, or other piece letters, would cure. */
function Misread({ job, remedy, onReadAgain }: Props & { remedy: "encoding" | "pieces" }) {
  const games = job.refused.filter((game) => remedyFor(game) === remedy && !game.outcome);
  if (games.length === 0) return null;
  const [first] = games;
  const what = first.refusal.game ? counted(games.length, "game") : "The file";
  const why =
    remedy === "pieces"
      ? "the piece letters are not English."
      : !job.options.encoding
        ? "the text is not UTF-8."
        : "the text is not in the encoding that was chosen.";
  const usual = remedy === "encoding" && !job.options.encoding ? "windows-1252" : "";
  const proposed = { ...job.options, [remedy]: suggestedBy(first, remedy) ?? usual };
  return (
    <div className="row refused">
      <p className="grow">
        {what} could not be read: {why}
      </p>
      <button type="button" className="primary" onClick={() => onReadAgain(proposed)}>
        {remedy === "pieces" ? "Choose the language" : "Choose the encoding"}
      </button>
    </div>
  );
}

export function Refusals(props: Props) {
  const { job, amend, onReadAgain } = props;
  const [mending, setMending] = useState<number>();
  const needing = (remedy?: string) =>
    [...job.refused.entries()].filter(([, game]) => remedyFor(game) === remedy);
  const others = needing();
  // What looks like a foreign letter may be a slip, so those games can be mended too.
  const listed = [...others, ...needing("pieces")];
  const unlisted = refusedCount(job) - job.refused.length;
  return (
    <>
      <Misread {...props} remedy="encoding" />
      <Misread {...props} remedy="pieces" />
      <Some items={listed}>
        {([index, game]) => (
          <div key={index} className="row refused">
            <p className="grow">{complaintText(game.refusal.message, job.name)}</p>
            {game.outcome && <strong>{game.outcome}</strong>}
            {!game.outcome && game.text !== "" && (
              <button type="button" onClick={() => setMending(index)}>
                See and mend
              </button>
            )}
          </div>
        )}
      </Some>
      {unlisted > 0 && <p className="faint">{counted(unlisted, "more refusal")} not listed.</p>}
      {others.some(([, game]) => !game.outcome) && (
        <div className="row">
          <button type="button" onClick={() => onReadAgain(job.options)}>
            Read the file in another way
          </button>
        </div>
      )}
      {mending !== undefined && (
        <MendDialog
          job={job}
          game={job.refused[mending]}
          onAmend={(news) => amend(job.id, mending, news)}
          onClose={() => setMending(undefined)}
        />
      )}
    </>
  );
}
