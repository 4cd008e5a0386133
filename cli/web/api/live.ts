// A count that rises whenever the archive may have changed, here or anywhere else.
import { useEffect, useState, useSyncExternalStore } from "react";
import { post, refusalOf, send } from "./request";
import { linesOf } from "./streams";

const QUIET_MS = 120;
const LONGEST_WAIT_MS = 2000;
const RETRY_MS = 3000;
const listeners = new Set<() => void>();
let revision = 0;
let quietTimer: number | undefined;
let waitingSince: number | undefined;

export function refresh() {
  window.clearTimeout(quietTimer);
  waitingSince = undefined;
  revision += 1;
  listeners.forEach((listener) => listener());
}

/** An import sends an event for each game, so a burst counts as one. */
function refreshSoon() {
  waitingSince ??= Date.now();
  window.clearTimeout(quietTimer);
  if (Date.now() - waitingSince > LONGEST_WAIT_MS) refresh();
  else quietTimer = window.setTimeout(refresh, QUIET_MS);
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useRevision = () => useSyncExternalStore(subscribe, () => revision);

/** Refreshes after a refusal too, since that may mean that the page was out of date. */
export const write = <Answer>(url: string, body: object) =>
  post<Answer>(url, body).finally(refresh);

export function useIsVisible(): boolean {
  return useSyncExternalStore(
    (listener) => {
      document.addEventListener("visibilitychange", listener);
      return () => document.removeEventListener("visibilitychange", listener);
    },
    () => !document.hidden,
  );
}

/**
 * Follows the feed, and says whether it is broken. A browser allows six connections to a host, so
 * a hidden tab gives up its own. Starting again at each `lastSeq` skips the rest of a long burst.
 */
export function useFeed(lastSeq: number | undefined): boolean {
  const isVisible = useIsVisible();
  const [isBroken, setBroken] = useState(false);
  useEffect(() => {
    if (!isVisible || lastSeq === undefined) return;
    const abort = new AbortController();
    const { signal } = abort;
    async function follow() {
      try {
        const { body } = await send(`/api/events?after=${lastSeq}`, { signal });
        setBroken(false);
        for await (const line of linesOf(body)) if (line.startsWith("data:")) refreshSoon();
      } catch (thrown) {
        if (refusalOf(thrown).facts.code === "unauthorized") refresh();
      }
      if (signal.aborted) return;
      setBroken(true);
      window.setTimeout(follow, RETRY_MS);
    }
    follow();
    return () => abort.abort();
  }, [isVisible, lastSeq]);
  return isBroken;
}
