import type { Parameters } from "../api/client";
import { capitalised } from "../api/labels";
import type { Kind } from "../model/types";
import { outcomeText } from "../model/wording";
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

/** The values of a field that has only a few, each with its title. */
export function choicesOf({ key, choices }: FilterField, kind: Kind): string[][] {
  if (key !== "result") return choices.map((choice: string) => [choice, capitalised(choice)]);
  const results = ["1-0", "1/2-1/2", "0-1"].map((result) => [result, outcomeText(result, kind)]);
  return [...results, ["*", "Unfinished"]];
}

/** "Since: 1988", as a summary gives it. */
export function conditionText(field: FilterField, value: string, kind: Kind): string {
  const title = choicesOf(field, kind).find(([choice]) => choice === value)?.[1];
  const text = title ?? value.replace(/^=/, "").replaceAll("|=", " or ");
  return field.value === "" ? field.label : `${field.label}: ${text}`;
}
