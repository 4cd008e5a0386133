// Games as the program describes them. The page knows no rules: all that it shows comes from here.

export interface Cell {
  name: string;
  x: number;
  y: number;
  ground: "light" | "dark" | "station" | "junction" | "tray";
  labelled: boolean;
}

/** SVG paths in a box of 100 by 100. */
export interface Figure {
  name: string;
  outline: string;
  detail: string;
  detail_width: number;
  dark: boolean;
}

export interface Kind {
  name: string;
  title: string;
  sides: [string, string];
  layout: "grid" | "network";
  width: number;
  height: number;
  cells: Cell[];
  routes: [number, number][];
  columns: string;
  rows: string;
  pieces: Record<string, Figure>;
  key: string[];
  start: string;
  has_turns: boolean;
  has_engine: boolean;
  has_piece_letters: boolean;
  format: "pgn" | "pdn" | "";
  patterns: { name: string; text: string; meaning: string }[];
}

/** Each word is a cell's index and all the letters now on it: "6 21N". */
export type Changes = string;

/** For the side that moves first: hundredths of a pawn, or moves to mate. */
export interface Evaluation {
  eval?: number;
  mate?: number;
}

export interface More extends Evaluation {
  marked?: number[];
  taken?: Changes;
  frozen?: number[];
  comments?: string[];
  glyphs?: string[];
  /** The lines that are alternatives to this move. */
  lines?: number[];
  clock?: number;
  fen?: string;
}

/** `did` and `status` index the tree's phrases. */
export type MoveNode = [played: string, did: number, status: number, changes: Changes, more?: More];

export interface Line {
  /** Single moves from the start of the game to this line's first. */
  before: number;
  preface?: string[];
  nodes: MoveNode[];
}

export interface Tree {
  id: number;
  game: string;
  version: number;
  title: string;
  tags: Record<string, string>;
  players: [string, string];
  ratings: [number | null, number | null];
  result: string;
  ending: string;
  opening: string;
  flaw: string;
  /** Twice the first pair's number, plus 1 if the second side begins; null without turns. */
  first_half: number | null;
  start: { pieces: Changes; status: number; frozen: number[]; fen?: string };
  lines: Line[];
  phrases: string[];
}

/** A legal move, as a hand would make it. */
export interface HandMove {
  move: string;
  did: string;
  cells: number[];
  letter: string;
  becomes: string;
}
