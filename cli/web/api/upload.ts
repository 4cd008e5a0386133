import type { Imported, ImportNews } from "./answers";
import { refresh } from "./live";
import { Query, Refusal, send, urlOf } from "./request";

async function* linesOf(body: ReadableStream<Uint8Array>) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + decoder.decode(part.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
  yield rest;
}

/** Imports a file, and passes on the server's news as it comes. */
export async function upload(file: File, options: Query, onNews: (news: ImportNews) => void) {
  const { body } = await send(urlOf("/api/import", { ...options, name: file.name }), {
    method: "POST",
    headers: { "Content-Type": "application/octet-stream" },
    body: file,
  });
  let counts: Imported | undefined;
  for await (const line of linesOf(body as ReadableStream<Uint8Array>)) {
    if (line === "") continue;
    const news: ImportNews = JSON.parse(line);
    if ("done" in news) counts = news.done;
    onNews(news);
  }
  refresh();
  if (counts) return counts;
  throw new Refusal({ code: "unreachable", message: "The import stopped before its end." });
}
