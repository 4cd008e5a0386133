type Value = string | number | boolean | null | undefined;
export type Query = Record<string, Value | Value[]>;

/** The query `base`, changed by `query`. Empty values, zero and false are left out. */
export function searchOf(query: Query, base?: URLSearchParams): string {
  const parameters = new URLSearchParams(base);
  for (const [key, values] of Object.entries(query)) {
    parameters.delete(key);
    for (const value of [values].flat()) if (value) parameters.append(key, String(value));
  }
  return parameters.toString();
}

export function urlOf(path: string, query: Query, base?: URLSearchParams): string {
  const search = searchOf(query, base);
  return search === "" ? path : `${path}?${search}`;
}
