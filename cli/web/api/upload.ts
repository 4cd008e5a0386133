import type { Imported, ImportNews } from "./answers";
import { refresh } from "./live";
import { Query, Refusal, send, urlOf } from "./request";
import { linesOf } from "./streams";

/** Imports a file, and passes on the server's news as it comes. */
export async function upload(file: File, options: Query, onNews: (news: ImportNews) => void) {
  const { body } = await send(urlOf("/api/import", { ...options, name: file.name }), {
    method: "POST",
    headers: { "Content-Type": "application/octet-stream" },
    body: file,
  });
  let counts: Imported | undefined;
  for await (const line of linesOf(body)) {
    const news: ImportNews = JSON.parse(line);
    if ("done" in news) counts = news.done;
    onNews(news);
  }
  refresh();
  if (counts) return counts;
  throw new Refusal({ code: "unreachable", message: "The import stopped before its end." });
}
