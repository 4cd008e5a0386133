import type { Filter } from "../../filters/fields";

/** A filter as the server writes one: the values of each parameter. */
export type Conditions = Record<string, string[]>;

export const asFilter = (conditions?: Conditions) => (conditions ?? {}) as Filter;

/** With more conditions. Nothing if one would replace another, and so let other games in. */
export function narrowed(filter: Conditions, more: Record<string, string> = {}) {
  const added = Object.entries(more);
  if (added.some(([key, value]) => filter[key] && filter[key][0] !== value)) return undefined;
  return { ...filter, ...Object.fromEntries(added.map(([key, value]) => [key, [value]])) };
}
