import { urlOf } from "../model/query";
import { client, post } from "./client";
import { bearer, keepPass } from "./pass";

/** Trades the key of a printed address, or the server's token, for the pass. */
export async function enter(key: string) {
  const { data } = await client.POST("/api/pass", { headers: { Authorization: bearer(key) } });
  if (data) keepPass(data.token);
}

/** The browser fetches the file itself, so that one of any size goes straight to the disk. */
export async function download(query: URLSearchParams) {
  const link = document.createElement("a");
  const { token } = await post("/api/ticket", {});
  link.href = urlOf("/api/export", { token }, query);
  link.download = "";
  link.click();
}
