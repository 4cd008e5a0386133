import { useEffect, useRef, useState } from "react";
import { get } from "../../api/client";
import { refusalOf } from "../../api/refusal";
import { checkFile, upload } from "../../api/upload";
import {
  ImportOptions,
  isUnderWay,
  Job,
  keepJobs,
  keepPasted,
  keptJobs,
  keptPasted,
  RefusedGame,
  storedBy,
} from "./jobs";

const PASTED_NAME = "pasted text";

/** Imports the file, and tells each step. Says whether every game was taken. */
async function run(
  file: File,
  job: Job,
  earlier: Job | undefined,
  tell: (news: Partial<Job>) => void,
) {
  const isStored = storedBy(earlier);
  // These come by the thousand, and all at the end.
  const bad = { refused: [] as RefusedGame[], warnings: [] as string[], storedEarlier: 0 };
  try {
    await checkFile(file);
    tell({ changesBefore: (await get("/api/history", { query: { limit: 1 } })).total });
    const done = await upload(file, job.options, (news) => {
      if ("progress" in news) tell(news);
      if (!("refusal" in news)) return;
      if (news.refusal.code === "warning") bad.warnings.push(news.refusal.message);
      else if (isStored(news.refusal)) bad.storedEarlier++;
      else bad.refused.push(news);
    });
    tell({ ...bad, done });
    return done.refused === bad.storedEarlier;
  } catch (thrown) {
    tell({ ...bad, fault: refusalOf(thrown).message });
    return false;
  }
}

/** Imports files one after another, and keeps the story of each, newest first. */
export function useImports() {
  const [jobs, setJobs] = useState(keptJobs);
  const [pasted, setPasted] = useState(keptPasted);
  useEffect(() => keepJobs(jobs), [jobs]);
  useEffect(() => keepPasted(pasted), [pasted]);
  const queue = useRef({ count: jobs[0]?.id ?? 0, last: Promise.resolve() }).current;
  const files = useRef(new Map<number, File>()).current;
  const update = (id: number, change: (job: Job) => Partial<Job>) =>
    setJobs((all) => all.map((job) => (job.id === id ? { ...job, ...change(job) } : job)));

  function start(file: File, options: ImportOptions, text?: string, earlier?: Job) {
    const id = ++queue.count;
    const job: Job = {
      id,
      name: file.name,
      options,
      pasted: text,
      refused: [],
      warnings: [],
      storedEarlier: 0,
    };
    const superseded = (old: Job) =>
      old.id === earlier?.id || (old.fault && old.name === job.name)
        ? { ...old, isSuperseded: true, pasted: undefined, refused: [], warnings: [] }
        : old;
    files.set(id, file);
    setJobs((all) => [job, ...all.map(superseded)]);
    queue.last = queue.last.then(async () => {
      if (!(await run(file, job, earlier, (news) => update(id, () => news)))) return;
      // Pasted text stays until all of it is stored.
      setPasted((now) => (now === text ? "" : now));
      update(id, () => ({ pasted: undefined }));
    });
  }

  const asFile = (text: string) => new File([text], PASTED_NAME);
  return {
    jobs,
    pasted,
    setPasted,
    add: (file: File, options: ImportOptions) => start(file, options),
    addPasted: (options: ImportOptions) =>
      start(asFile(pasted), { ...options, encoding: "" }, pasted),
    readAgain: (job: Job, file: File, options: ImportOptions) =>
      start(file, options, job.pasted, job),
    /** A browser forgets a file at a reload. */
    fileOf: (job: Job) => files.get(job.id) ?? (job.pasted ? asFile(job.pasted) : undefined),
    amend: (id: number, index: number, news: Partial<RefusedGame>) =>
      update(id, ({ refused }) => ({
        refused: refused.map((game, place) => (place === index ? { ...game, ...news } : game)),
      })),
    clear: () => setJobs((all) => all.filter(isUnderWay)),
  };
}

export type Imports = ReturnType<typeof useImports>;
