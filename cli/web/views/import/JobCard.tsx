import { useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { counted } from "../../model/wording";
import { Notice } from "../../ui/Notice";
import { Some } from "../../ui/Some";
import { complaintText } from "./complaints";
import { ImportOptions, isUnderWay, Job, refusedCount } from "./jobs";
import { optionsText } from "./OptionFields";
import { Refusals } from "./Refusals";
import { RereadDialog } from "./RereadDialog";
import { WhatWasStored } from "./WhatWasStored";
import type { Imports } from "./useImports";

function summaryOf(job: Job): string {
  const { done, progress, fault } = job;
  if (fault) return "Stopped.";
  if (!done) return progress ? `${counted(progress.games, "game")} read…` : "Sending…";
  const duplicates = counted(done.duplicates + job.storedEarlier, "duplicate");
  const refused = refusedCount(job).toLocaleString("en");
  return `Imported ${counted(done.imported, "game")}; ${duplicates}; ${refused} refused.`;
}

function Aftermath({ job, imports }: { job: Job; imports: Imports }) {
  const [proposed, propose] = useState<ImportOptions>();
  const file = imports.fileOf(job);
  const tryAgain = () => (file ? imports.readAgain(job, file, job.options) : propose(job.options));
  return (
    <>
      {job.fault && (
        <Notice isFault>
          {job.fault} <WhatWasStored job={job} />
          {job.changesBefore !== undefined && (
            <button type="button" onClick={tryAgain}>
              Try again
            </button>
          )}
        </Notice>
      )}
      <Refusals job={job} amend={imports.amend} onReadAgain={propose} />
      {job.warnings.length > 0 && (
        <details>
          <summary>{counted(job.warnings.length, "warning")}</summary>
          <div className="stack small">
            <Some items={job.warnings}>
              {(warning, index) => <p key={index}>{complaintText(warning, job.name)}</p>}
            </Some>
          </div>
        </details>
      )}
      {proposed && (
        <RereadDialog
          job={job}
          file={file}
          proposed={proposed}
          onRead={(...chosen) => imports.readAgain(job, ...chosen)}
          onClose={() => propose(undefined)}
        />
      )}
    </>
  );
}

export function JobCard({ job, imports }: { job: Job; imports: Imports }) {
  const hasStored = !!job.done?.imported || job.refused.some(({ outcome }) => outcome);
  const remarks = [
    optionsText(job.options),
    job.isSuperseded && "Read again since, as shown above",
  ];
  // On a phone, a new card would be below the screen.
  const card = useRef<HTMLElement>(null);
  const isBusy = isUnderWay(job);
  useEffect(() => {
    if (isBusy) card.current?.scrollIntoView({ block: "nearest" });
  }, [isBusy]);
  return (
    <section ref={card} className="card stack job" aria-label={job.name}>
      <div className="row">
        <h2>{job.name}</h2>
        <p className="grow faint" role="status">
          {summaryOf(job)}
        </p>
        {hasStored && <Link href="/games?sort=id&reverse=true">See the newest games</Link>}
      </div>
      {remarks.some(Boolean) && (
        <p className="faint small">{remarks.filter(Boolean).join(" · ")}</p>
      )}
      {isBusy && <progress aria-label="Progress" value={job.progress?.share ?? undefined} />}
      {!isBusy && !job.isSuperseded && <Aftermath job={job} imports={imports} />}
    </section>
  );
}
