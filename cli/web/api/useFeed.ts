import { useEffect, useState } from "react";
import { useIsVisible } from "../ui/useIsVisible";
import { client } from "./client";
import { refresh } from "./queries";
import { refusalOf } from "./refusal";
import { linesOf } from "./streams";

const QUIET_MS = 80;
const LONGEST_WAIT_MS = 300;
const RETRY_MS = 3000;
let quietTimer: number | undefined;
let waitingSince: number | undefined;

/** An import sends an event for each game, so a burst counts as one. */
function refreshSoon() {
  waitingSince ??= Date.now();
  if (Date.now() - waitingSince > LONGEST_WAIT_MS) return;
  window.clearTimeout(quietTimer);
  quietTimer = window.setTimeout(() => {
    waitingSince = undefined;
    refresh();
  }, QUIET_MS);
}

/**
 * Follows the feed, and says whether it is broken. A browser allows six connections to a host, so
 * a hidden tab gives up its own. Starting again at each `after` skips the rest of a long burst.
 */
export function useFeed(after: number | undefined): boolean {
  const isVisible = useIsVisible();
  const [isBroken, setBroken] = useState(false);
  useEffect(() => {
    if (!isVisible || after === undefined) return;
    const abort = new AbortController();
    const request = {
      params: { query: { after } },
      parseAs: "stream",
      signal: abort.signal,
    } as const;
    async function follow() {
      try {
        const { data } = await client.GET("/api/events", request);
        setBroken(false);
        for await (const line of linesOf(data)) if (line.startsWith("data:")) refreshSoon();
      } catch (thrown) {
        if (refusalOf(thrown).facts.code === "unauthorized") refresh();
      }
      if (abort.signal.aborted) return;
      setBroken(true);
      window.setTimeout(follow, RETRY_MS);
    }
    void follow();
    return () => abort.abort();
  }, [isVisible, after]);
  return isBroken;
}
