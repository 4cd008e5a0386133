// Answers are cached by path and parameters. The live ones are asked again at each change.
import {
  keepPreviousData,
  QueryClient,
  skipToken,
  useQueries,
  useQuery,
  UseQueryOptions,
  UseQueryResult,
} from "@tanstack/react-query";
import { Body, get, GetPath, Got, Parameters, post, PostPath } from "./client";
import { refusalOf } from "./refusal";
import { noteWrite } from "./secondClicks";

// The server is usually on this machine, so it does not matter whether the browser is online.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: "always", retry: false, refetchOnWindowFocus: false },
    mutations: { networkMode: "always" },
  },
});

/** These say nothing about the question, so the last answer stands, with what was typed in it. */
const OUTAGES = ["unreachable", "unauthorized", "storage_failed"];

const asking = <Path extends GetPath>(
  kind: "live" | "fixed",
  path: Path,
  params: Parameters<Path> | null,
): UseQueryOptions<Got<Path>> => ({
  queryKey: [kind, path, params],
  queryFn: params ? ({ signal }) => get(path, params, signal) : skipToken,
  staleTime: kind === "fixed" ? Infinity : 0,
  placeholderData: params ? keepPreviousData : undefined,
});

function answerIn<Answer>({ data, error, isPending, isPlaceholderData }: UseQueryResult<Answer>) {
  const refusal = error ? refusalOf(error) : undefined;
  return {
    answer: !refusal || OUTAGES.includes(refusal.facts.code) ? data : undefined,
    refusal,
    /** Whether the answer has yet to come. The last question's stays, so that nothing flickers. */
    isStale: isPending || isPlaceholderData,
  };
}

/** Asks about the archive, and again whenever it changes. Null asks nothing. */
export const useLive = <Path extends GetPath>(path: Path, params: Parameters<Path> | null) =>
  answerIn(useQuery(asking("live", path, params)));

/** The same for any number of questions. */
export const useLiveEach = <Path extends GetPath>(path: Path, all: Parameters<Path>[]) =>
  useQueries({ queries: all.map((params) => asking("live", path, params)) }).map((result) =>
    answerIn(result as UseQueryResult<Got<Path>>),
  );

/** Asks what no change to the archive alters, such as the legal moves. */
export const useFixed = <Path extends GetPath>(path: Path, params: Parameters<Path> | null) =>
  answerIn(useQuery(asking("fixed", path, params)));

export function refresh() {
  queryClient.removeQueries({ queryKey: ["live"], type: "inactive" });
  for (const { queryKey, state } of queryClient.getQueryCache().findAll({ queryKey: ["live"] })) {
    const ask = () =>
      queryClient.refetchQueries({ queryKey, exact: true }, { cancelRefetch: false });
    // An answer under way may predate the change. Cancelling it would let a steady writer starve a
    // slow search, so it is awaited and then asked for again.
    void (state.fetchStatus === "fetching" ? ask().then(ask) : ask());
  }
}

/** Refreshes after a refusal too, since that may mean that the page was out of date. */
export function write<Path extends PostPath>(path: Path, body: Body<Path>, id?: number) {
  noteWrite();
  return post(path, body, id).finally(refresh);
}
