// The story of each import, which the tab keeps across a reload.
import type { Refused } from "../../api/refusal";
import type { Imported, News } from "../../api/schema.generated";

export type ImportOptions = Record<"game" | "pieces" | "encoding", string>;
export const USUAL_OPTIONS: ImportOptions = { game: "", pieces: "", encoding: "" };

export interface RefusedGame {
  refusal: Refused;
  /** As the file has it, or as the user has edited it since. */
  text: string;
  needs_encoding?: boolean;
  /** What became of it, once it has been mended. */
  outcome?: string;
}

/** The import of one file. */
export interface Job {
  id: number;
  name: string;
  options: ImportOptions;
  /** The whole of it, if it was pasted. */
  pasted?: string;
  refused: RefusedGame[];
  warnings: string[];
  /** How many games this reading refused that an earlier one had stored. */
  storedEarlier: number;
  /** The length of the history when the file was sent. */
  changesBefore?: number;
  progress?: Extract<News, { progress: unknown }>["progress"];
  done?: Imported;
  fault?: string;
  /** A later job has read the same file. */
  isSuperseded?: boolean;
}

/** The option that would cure a refusal, if the file were read again. */
export function remedyFor({ refusal, needs_encoding }: RefusedGame) {
  if (needs_encoding) return "encoding";
  return refusal.message.includes("‹pieces›") ? "pieces" : undefined;
}

export const isUnderWay = (job: Job) => !job.done && !job.fault;
export const refusedCount = (job: Job) => (job.done?.refused ?? 0) - job.storedEarlier;

const placeOf = ({ file, game }: Refused) => `${game} ${file}`;

/**
 * Tells the games that are stored for certain after this job. A file that mixes encodings or
 * languages is read twice, and the second reading refuses what the first has stored.
 */
export function storedBy(job?: Job): (refusal: Refused) => boolean {
  const knowsAll = job?.done && job.refused.length === refusedCount(job);
  if (!knowsAll || job.refused.some(({ refusal }) => !refusal.game)) return () => false;
  const open = job.refused.filter(({ outcome }) => !outcome);
  const places = new Set(open.map(({ refusal }) => placeOf(refusal)));
  return (refusal) => !!refusal.game && !places.has(placeOf(refusal));
}

const JOBS_KEY = "boardlog imports";
const PASTED_KEY = "boardlog pasted";
const FEW = 50;
const RELOADED =
  "The page was reloaded during the import. If the whole file had arrived, the server goes on.";

/** Whether there was room. */
function keep(key: string, text: string): boolean {
  try {
    sessionStorage.setItem(key, text);
    return true;
  } catch {
    sessionStorage.removeItem(key);
    return false;
  }
}

const shortened = (job: Job): Job => ({
  ...job,
  pasted: undefined,
  refused: job.refused.slice(0, FEW),
  warnings: job.warnings.slice(0, FEW),
});

export function keepJobs(jobs: Job[]) {
  if (!keep(JOBS_KEY, JSON.stringify(jobs))) keep(JOBS_KEY, JSON.stringify(jobs.map(shortened)));
}

export function keptJobs(): Job[] {
  const jobs = JSON.parse(sessionStorage.getItem(JOBS_KEY) ?? "[]") as Job[];
  return jobs.map((job) => (isUnderWay(job) ? { ...job, fault: RELOADED } : job));
}

export const keepPasted = (text: string) => void keep(PASTED_KEY, text);
export const keptPasted = () => sessionStorage.getItem(PASTED_KEY) ?? "";
