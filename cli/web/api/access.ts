import { bearer, keepPass } from "./pass";
import { post, send, urlOf } from "./request";

/** Trades the key of a printed address, or the server's token, for the pass. */
export async function enter(key: string) {
  const answer = await send("/api/pass", { method: "POST" }, bearer(key));
  keepPass((await answer.json()).token);
}

/** The browser fetches the file itself, so that one of any size goes straight to the disk. */
export async function download(query: URLSearchParams) {
  const ticket = await post<{ token: string }>("/api/ticket", {});
  const link = document.createElement("a");
  link.href = urlOf("/api/export", ticket, query);
  link.download = "";
  link.click();
}
