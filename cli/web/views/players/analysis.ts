// The one analysis that this tab runs. It goes on while the user looks at other views.
import { useSyncExternalStore } from "react";
import { client } from "../../api/client";
import { refresh } from "../../api/queries";
import { refusalOf } from "../../api/refusal";
import type { AnalysedGame } from "../../api/schema.generated";
import { eventsOf } from "../../api/streams";
import type { Filter } from "../../filters/fields";

interface Analysis {
  /** Whose games they are. */
  player: string;
  done: number;
  total?: number;
  /** Is there while it runs. */
  stop?: () => void;
  fault?: string;
}

let analysis: Analysis | undefined;
const listeners = new Set<() => void>();

function tell(news: Analysis) {
  analysis = news;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useAnalysis = () => useSyncExternalStore(subscribe, () => analysis);

/** The latest games come first, since those matter most if it is stopped. */
export async function analyse(player: string, filter: Filter, again = false) {
  const abort = new AbortController();
  let state: Analysis = { player, done: 0, stop: () => abort.abort() };
  tell(state);
  try {
    // As a query, since a body would need a single value where the filter has a list of one.
    const params = { query: { ...filter, again, sort: "date", reverse: true } as never };
    const request = { params, body: {}, signal: abort.signal, parseAs: "stream" } as const;
    const { data } = await client.POST("/api/analyse", request);
    for await (const { done, total } of eventsOf<AnalysedGame>(data))
      tell((state = { ...state, done, total }));
  } catch (thrown) {
    const cutOff =
      "The analysis broke off. The finished games are kept, and it can go on from there.";
    if (!abort.signal.aborted) state.fault = state.done > 0 ? cutOff : refusalOf(thrown).message;
  }
  tell({ ...state, stop: undefined });
  refresh();
}
