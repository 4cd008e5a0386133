// Games as the program describes them. The page knows no rules: all that it shows comes from here.
import type * as api from "../api/schema.generated";

export type Kind = api.Kind;
export type Cell = Kind["cells"][number];
/** SVG paths in a box of 100 by 100. */
export type Figure = Kind["pieces"][string];
/** A legal move, as a hand would make it. */
export type HandMove = api.Position["hand"][number];
export type Changes = api.Position["pieces"];
export type Tally = Omit<api.Stats["groups"][number], "key">;

// The exported page leaves out each FEN, and a node's last part if nothing else is in it.
export type More = Partial<api.Tree["lines"][number]["nodes"][number][4]>;
export type Evaluation = Pick<More, "eval" | "mate">;
export type MoveNode = [played: string, did: number, status: number, changes: Changes, more?: More];
export type Line = Omit<api.Tree["lines"][number], "nodes"> & { nodes: MoveNode[] };
export type Tree = Omit<api.Tree, "lines" | "start"> & {
  lines: Line[];
  start: Omit<api.Tree["start"], "fen"> & { fen?: string };
};
