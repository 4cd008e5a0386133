// What the server answers, as /api/openapi.json has it.
import type { Changes, Evaluation, HandMove, Tree } from "../model/types";

export interface About {
  version: string;
  read_only: boolean;
  has_engine: boolean;
  games: number;
  last_seq: number;
  stored: string[];
}

export interface Refused {
  code: string;
  message: string;
  version?: number;
  expected?: number;
  column?: number;
  move?: number;
  text?: string;
}

export interface GameRow {
  id: number;
  game: string;
  moves: number;
  result: string | null;
  tags: Record<string, string>;
  eco: string | null;
  opening: string | null;
  /** In a search, the move at which the game first matched. */
  move?: number;
}

export interface Spelling {
  name: string;
  games: number;
}

export interface GamePage {
  spellings?: Spelling[];
  total: number;
  games: GameRow[];
  hints?: string[];
}

export interface Position {
  fen: string;
  pieces: Changes;
  status: string;
  frozen: number[];
  marked: number[];
  played: string[];
  first_half: number | null;
  hand: HandMove[];
}

export interface Tally {
  games: number;
  results: Record<string, number | undefined>;
  score: number | null;
  score_of?: string;
  elo: number | null;
  points: number;
  rated: number;
  elo_sum: number;
}

export interface Explored {
  spellings?: Spelling[];
  opening: string;
  moves: (Tally & { move: string; last: string | null; opening: string | null })[];
}

export interface Version {
  version: number;
  type: string;
  time: string | null;
  what: string;
}

export interface Change {
  change: number;
  command: string;
  details: string;
  games: number;
  time: string | null;
}

export interface Written {
  version: number;
  warnings?: string[];
}

export interface Imported {
  imported: number;
  duplicates: number;
  refused: number;
}

export type ImportNews =
  | { progress: { games: number; share: number | null } }
  | { refusal: Refused; text: string }
  | { done: Imported };

export interface Reading {
  edits: { move: number; was: string | null; now: string | null }[];
  share: number;
  tied: boolean;
  text: string;
  tree: Tree;
}

export interface Repaired {
  games: { fault: string; readings: Reading[] }[];
}

export interface EngineLine extends Evaluation {
  depth: number;
  line: string[];
}
