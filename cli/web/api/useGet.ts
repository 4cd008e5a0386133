import { useEffect, useRef, useState } from "react";
import { useRevision } from "./live";
import { get, Refusal, refusalOf } from "./request";

export interface Asked<Answer> {
  /** The last answer stays while the next is on its way, so that the page does not flicker. */
  answer?: Answer;
  refusal?: Refusal;
  /** Whether `answer` is for an earlier URL, or has yet to come. */
  isStale: boolean;
}

function useAnswer<Answer>(url: string | null, revision: number): Asked<Answer> {
  const [last, setLast] = useState<{ url?: string; answer?: Answer; refusal?: Refusal }>({});
  const askAgain = useRef<() => void>();

  useEffect(() => {
    if (url === null) return;
    const abort = new AbortController();
    let isAsking = false;
    let isOutdated = false;
    // A change waits for the answer under way; else a steady writer would starve a slow search.
    const ask = async () => {
      isOutdated = isAsking;
      if (isAsking) return;
      isAsking = true;
      const outcome = await get<Answer>(url, abort.signal).then(
        (answer) => ({ answer }),
        (thrown) => ({ refusal: refusalOf(thrown) }),
      );
      if (abort.signal.aborted) return;
      setLast({ url, ...outcome });
      isAsking = false;
      if (isOutdated) ask();
    };
    askAgain.current = ask;
    return () => {
      askAgain.current = undefined;
      abort.abort();
    };
  }, [url]);
  useEffect(() => {
    askAgain.current?.();
  }, [url, revision]);

  const isStale = last.url !== url;
  if (url === null) return { isStale };
  return { answer: last.answer, refusal: isStale ? undefined : last.refusal, isStale };
}

/** Asks about the archive, and again whenever it changes. A null URL asks nothing. */
export const useLive = <Answer>(url: string | null) => useAnswer<Answer>(url, useRevision());

/** Asks what no change to the archive alters, such as the legal moves. */
export const useFixed = <Answer>(url: string | null) => useAnswer<Answer>(url, 0);
