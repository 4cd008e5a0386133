// Requests, whose paths, parameters and answers are held to the generated types.
import createClient from "openapi-fetch";
import { Query, searchOf } from "../model/query";
import { withAdviceWorded } from "./labels";
import { bearer } from "./pass";
import { Refusal, Refused } from "./refusal";
import type { paths } from "./schema.generated";

type PathsOf<Method extends string> = {
  [Path in keyof paths]: paths[Path] extends Record<Method, object> ? Path : never;
}[keyof paths];
type Json<Part> = Part extends { content: { "application/json": infer Value } } ? Value : never;

export type GetPath = PathsOf<"get">;
export type PostPath = PathsOf<"post">;
export type Parameters<Path extends GetPath> = paths[Path]["get"]["parameters"];
export type Got<Path extends GetPath> = Json<paths[Path]["get"]["responses"][200]>;
export type Body<Path extends PostPath> = Json<paths[Path]["post"]["requestBody"]>;
export type Posted<Path extends PostPath> = Json<paths[Path]["post"]["responses"][200]>;

/** A refusal is thrown. */
export const client = createClient<paths>({ querySerializer: (query) => searchOf(query as Query) });
client.use({
  onRequest({ request: { headers } }) {
    if (!headers.has("Authorization")) headers.set("Authorization", bearer());
  },
  async onResponse({ response }) {
    if (response.ok) return;
    const bare = { code: "bad_request", message: `The server answered ${response.status}.` };
    throw new Refusal((await response.json().catch(() => bare)) as Refused);
  },
});

export async function get<Path extends GetPath>(
  path: Path,
  params: Parameters<Path>,
  signal?: AbortSignal,
) {
  const { data } = await client.GET<GetPath, never>(path, { params, signal } as never);
  return withAdviceWorded(data as Got<Path>);
}

/** `id` is the number in the path, if it has one. */
export async function post<Path extends PostPath>(path: Path, body: Body<Path>, id?: number) {
  const request = { body, params: { path: { id } } };
  const { data } = await client.POST<PostPath, never>(path, request as never);
  return withAdviceWorded(data as Posted<Path>);
}
