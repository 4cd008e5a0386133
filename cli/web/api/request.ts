import type { Refused } from "./answers";
import { bearer } from "./pass";

export class Refusal extends Error {
  constructor(readonly facts: Refused) {
    super(facts.message.charAt(0).toUpperCase() + facts.message.slice(1));
  }
}

export function refusalOf(thrown: unknown): Refusal {
  if (thrown instanceof Refusal) return thrown;
  const message = "The server did not answer. Is boardlog serve still running?";
  return new Refusal({ code: "unreachable", message });
}

type Value = string | number | null | undefined;
export type Query = Record<string, Value | Value[]>;

/** The path with `base` as its query, changed by `query`. Empty values are left out. */
export function urlOf(path: string, query: Query, base?: URLSearchParams): string {
  const parameters = new URLSearchParams(base);
  for (const [key, values] of Object.entries(query)) {
    parameters.delete(key);
    for (const value of [values].flat()) if (value) parameters.append(key, String(value));
  }
  const text = parameters.toString();
  return text === "" ? path : `${path}?${text}`;
}

export async function send(url: string, options: RequestInit, as = bearer()): Promise<Response> {
  const headers = { ...options.headers, Authorization: as };
  const response = await fetch(url, { ...options, headers });
  if (response.ok) return response;
  const bare = { code: "bad_request", message: `The server answered ${response.status}.` };
  throw new Refusal(await response.json().catch(() => bare));
}

export async function get<Answer>(url: string, signal?: AbortSignal): Promise<Answer> {
  return (await send(url, { signal })).json();
}

export async function post<Answer>(url: string, body: object): Promise<Answer> {
  const headers = { "Content-Type": "application/json" };
  return (await send(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}
