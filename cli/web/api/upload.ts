import { client } from "./client";
import { refresh } from "./queries";
import { Refusal } from "./refusal";
import type { Imported, News, paths, Preview } from "./schema.generated";
import { noteWrite } from "./secondClicks";
import { linesOf } from "./streams";

type Options<Path extends "/api/import" | "/api/preview"> =
  paths[Path]["post"]["parameters"]["query"];

export const MOST_MEGABYTES = 256;

/** A browser would report either of these faults as a server that does not answer. */
export async function checkFile(file: File) {
  const megabytes = Math.ceil(file.size / 2 ** 20);
  if (megabytes > MOST_MEGABYTES) {
    const message =
      `This file has ${megabytes.toLocaleString("en")} MB, and the page takes ` +
      `${MOST_MEGABYTES} MB. Compress it, or give it to “boardlog import” in a terminal.`;
    throw new Refusal({ code: "past_limit", message });
  }
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    const message = "It is a folder, or the file has changed since it was chosen.";
    throw new Refusal({ code: "unreadable_file", message });
  }
}

const sending = <Query>(file: File, options: Query) => ({
  params: { query: { ...options, name: file.name } },
  headers: { "Content-Type": "application/octet-stream" },
  body: file,
  bodySerializer: () => file,
});

/** Imports a file, and passes on the server's news as it comes. */
export async function upload(
  file: File,
  options: Options<"/api/import">,
  onNews: (news: News) => void,
) {
  noteWrite();
  const { data } = await client.POST("/api/import", {
    ...sending(file, options),
    parseAs: "stream",
  });
  let counts: Imported | undefined;
  try {
    for await (const line of linesOf(data)) {
      const news = JSON.parse(line) as News;
      if ("stopped" in news) throw new Refusal(news.stopped);
      if ("done" in news) counts = news.done;
      onNews(news);
    }
  } finally {
    refresh();
  }
  if (counts) return counts;
  throw new Refusal({ code: "unreachable", message: "The import stopped before its end." });
}

export async function preview(file: File, options: Options<"/api/preview">, signal: AbortSignal) {
  await checkFile(file);
  const { data } = await client.POST("/api/preview", { ...sending(file, options), signal });
  return data as Preview;
}
