import type { Parameters } from "../api/client";

/** What chooses and orders games in a request. */
export type Filter = NonNullable<Parameters<"/api/games">["query"]>;

export interface FilterField {
  /** The command line's flag, which is also the parameter of the address and of the API. */
  key: keyof Filter;
  label: string;
  type: "text" | "name" | "kind" | "result" | "check";
  example?: string;
  /** How many times it may be given. */
  most?: number;
  /** Whether it is shown before the user asks for more. */
  isCommon?: boolean;
}

export const FILTER_FIELDS: FilterField[] = [
  { key: "name", label: "Player", type: "name", example: "Either colour", most: 2, isCommon: true },
  { key: "opening", label: "Opening", type: "text", example: "Part of a name", isCommon: true },
  { key: "game", label: "Game", type: "kind", isCommon: true },
  { key: "result", label: "Result", type: "result", isCommon: true },
  { key: "white", label: "White", type: "name" },
  { key: "black", label: "Black", type: "name" },
  { key: "player", label: "Either name contains", type: "text" },
  { key: "since", label: "Since", type: "text", example: "1988" },
  { key: "until", label: "Until", type: "text", example: "2019-06-30" },
  { key: "elo", label: "Both ratings", type: "text", example: "2400..2700" },
  { key: "eco", label: "ECO", type: "text", example: "B20..B99" },
  { key: "moves", label: "Single moves", type: "text", example: "..50" },
  { key: "tag", label: "Tag", type: "text", example: "Site=Paris", most: 8 },
  { key: "line", label: "Reached the line", type: "text" },
  { key: "reached", label: "Reached the FEN", type: "text" },
  { key: "pattern", label: "Pattern", type: "text" },
  { key: "either-side", label: "For either side", type: "check" },
  { key: "removed", label: "Removed games", type: "check" },
];

/** The part of an address that filters and orders games. */
export function filtersOf(query: URLSearchParams): Filter {
  const keys = [...FILTER_FIELDS.map(({ key }) => key), "sort", "reverse"];
  return Object.fromEntries(
    keys.filter((key) => query.has(key)).map((key) => [key, query.getAll(key)]),
  );
}
