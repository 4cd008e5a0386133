import type { Parameters } from "../api/client";
import { FILTER_FIELDS } from "./fields.generated";

/** What chooses and orders games in a request. */
export type Filter = NonNullable<Parameters<"/api/games">["query"]>;

export type FilterField = (typeof FILTER_FIELDS)[number];

/** The part of an address that filters and orders games. */
export function filtersOf(query: URLSearchParams): Filter {
  const keys = [...FILTER_FIELDS.map(({ key }) => key), "sort", "reverse"];
  return Object.fromEntries(
    keys.filter((key) => query.has(key)).map((key) => [key, query.getAll(key)]),
  );
}
