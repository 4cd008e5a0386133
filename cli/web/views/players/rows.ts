// A report's rows join two answers: the results of some games, and how well they were played.
import type { Got } from "../../api/client";
import { useLive } from "../../api/queries";
import type { Stats } from "../../api/schema.generated";
import type { Filter } from "../../filters/fields";

export type Group = Stats["groups"][number];
export type Quality = NonNullable<Got<"/api/review">["groups"]>[number];
export type Row = Group & { quality?: Quality };

/** `isReviewed` is false if no game has evaluations, which spares reading them all. */
export function useRows(by: string, filter: Filter, isReviewed: boolean, top?: number) {
  const stats = useLive("/api/stats", { query: { ...filter, by, top } });
  const review = useLive("/api/review", isReviewed ? { query: { ...filter, by } } : null);
  // The figures of the last question must not stand beside the rows of this one.
  const reviewed = review.isStale && !stats.isStale ? [] : (review.answer?.groups ?? []);
  const qualities = new Map(reviewed.map((quality) => [quality.key, quality]));
  return {
    rows: stats.answer?.groups.map((group): Row => ({
      ...group,
      quality: qualities.get(group.key),
    })),
    hints: stats.answer?.hints,
    refusal: stats.refusal ?? review.refusal,
    isStale: stats.isStale,
  };
}
