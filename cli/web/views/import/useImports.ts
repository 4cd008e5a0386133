import { useRef, useState } from "react";
import { refusalOf, Refused } from "../../api/refusal";
import type { Imported, News } from "../../api/schema.generated";
import { upload } from "../../api/upload";

const MOST_REFUSALS_KEPT = 200;

export type ImportOptions = Record<"game" | "pieces" | "encoding", string>;
export const USUAL_OPTIONS: ImportOptions = { game: "", pieces: "", encoding: "" };

export interface RefusedGame {
  refusal: Refused;
  text: string;
  /** What became of it, once a reading has been imported. */
  outcome?: string;
}

/** The import of one file. */
export interface Job {
  id: number;
  name: string;
  options: ImportOptions;
  refused: RefusedGame[];
  progress?: { games: number; share: number | null };
  done?: Imported;
  fault?: string;
}

function withNews(job: Job, news: News): Job {
  if (!("refusal" in news)) return { ...job, ...news };
  if (job.refused.length >= MOST_REFUSALS_KEPT) return job;
  return { ...job, refused: [...job.refused, news] };
}

/** Imports files one after another, and keeps the story of each, newest first. */
export function useImports() {
  const [jobs, setJobs] = useState<Job[]>([]);
  const queue = useRef({ count: 0, last: Promise.resolve() });
  const update = (id: number, change: (job: Job) => Job) =>
    setJobs((all) => all.map((job) => (job.id === id ? change(job) : job)));

  function add(file: File, options: ImportOptions) {
    const id = ++queue.current.count;
    setJobs((all) => [{ id, name: file.name, options, refused: [] }, ...all]);
    queue.current.last = queue.current.last.then(async () => {
      try {
        await upload(file, options, (news) => update(id, (job) => withNews(job, news)));
      } catch (thrown) {
        update(id, (job) => ({ ...job, fault: refusalOf(thrown).message }));
      }
    });
  }

  function settle(id: number, game: RefusedGame, outcome: string) {
    const settled = (each: RefusedGame) => (each === game ? { ...each, outcome } : each);
    update(id, (job) => ({ ...job, refused: job.refused.map(settled) }));
  }
  return { jobs, add, settle };
}

export type Imports = ReturnType<typeof useImports>;
