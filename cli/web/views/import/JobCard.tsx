import { useState } from "react";
import { Link } from "wouter";
import { worded } from "../../api/labels";
import { counted } from "../../model/wording";
import { Notice } from "../../ui/Notice";
import { RepairDialog } from "./RepairDialog";
import type { Imports, Job, RefusedGame } from "./useImports";

function summaryOf({ done, progress, fault }: Job): string {
  if (fault) return "Stopped.";
  if (!done) return progress ? `${counted(progress.games, "game")} read…` : "Sending…";
  const duplicates = counted(done.duplicates, "duplicate");
  return `Imported ${counted(done.imported, "game")}; ${duplicates}; ${done.refused} refused.`;
}

export function JobCard({ job, settle }: { job: Job; settle: Imports["settle"] }) {
  const [mending, setMending] = useState<RefusedGame>();
  const unlisted = (job.done?.refused ?? 0) - job.refused.length;
  const hasStored = !!job.done?.imported || job.refused.some(({ outcome }) => outcome);
  return (
    <section className="card stack" aria-label={job.name}>
      <div className="row">
        <h2>{job.name}</h2>
        <p className="grow faint" role="status">
          {summaryOf(job)}
        </p>
        {hasStored && <Link href="/games?sort=id&reverse=true">See the newest games</Link>}
      </div>
      {!job.done && !job.fault && (
        <progress aria-label="Progress" value={job.progress?.share ?? undefined} />
      )}
      <Notice isFault>{job.fault}</Notice>
      {job.refused.map((game, index) => (
        <div key={index} className="row refused">
          <p className="grow">{worded(game.refusal.message)}</p>
          {game.outcome && <strong>{game.outcome}</strong>}
          {!game.outcome && game.text !== "" && (
            <button type="button" onClick={() => setMending(game)}>
              See and mend
            </button>
          )}
        </div>
      ))}
      {unlisted > 0 && <p className="faint">{counted(unlisted, "more refusal")} not listed.</p>}
      {mending && (
        <RepairDialog
          job={job}
          game={mending}
          onSettled={(outcome) => settle(job.id, mending, outcome)}
          onClose={() => setMending(undefined)}
        />
      )}
    </section>
  );
}
