import { client } from "./client";
import { refresh } from "./queries";
import { Refusal } from "./refusal";
import type { Imported, News, paths } from "./schema.generated";
import { linesOf } from "./streams";

type Options = paths["/api/import"]["post"]["parameters"]["query"];

/** Imports a file, and passes on the server's news as it comes. */
export async function upload(file: File, options: Options, onNews: (news: News) => void) {
  const { data } = await client.POST("/api/import", {
    params: { query: { ...options, name: file.name } },
    headers: { "Content-Type": "application/octet-stream" },
    body: file,
    bodySerializer: () => file,
    parseAs: "stream",
  });
  let counts: Imported | undefined;
  for await (const line of linesOf(data)) {
    const news = JSON.parse(line) as News;
    if ("done" in news) counts = news.done;
    onNews(news);
  }
  refresh();
  if (counts) return counts;
  throw new Refusal({ code: "unreachable", message: "The import stopped before its end." });
}
