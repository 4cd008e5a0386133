import { capitalised } from "../../api/labels";
import { useLive } from "../../api/queries";
import type { Filter } from "../../filters/fields";
import { urlOf } from "../../model/query";
import { amend, useAddress } from "../../ui/address";
import { Breakdown } from "./Breakdown";
import { Failure } from "./Failure";
import { periodFor, PERIODS, periodText } from "./periods";
import { RatingChart } from "./RatingChart";
import type { Row } from "./rows";

const latestFirst = (one: Row, other: Row) =>
  Number(one.key === "?") - Number(other.key === "?") ||
  other.key.localeCompare(one.key, "en", { numeric: true });

/** The rating and the results by year, month or day. */
export function OverTime({ filter, isReviewed }: { filter: Filter; isReviewed: boolean }) {
  const { pathname, searchParams } = useAddress();
  const chosen = PERIODS.find((period) => period === searchParams.get("by"));
  const months = useLive("/api/stats", chosen ? null : { query: { ...filter, by: "month" } });
  const period = chosen ?? (months.answer && periodFor(months.answer.groups));
  if (!period) return <Failure refusal={months.refusal} />;
  return (
    <>
      <div className="row" role="group" aria-label="Period">
        <h2 className="grow">Over time</h2>
        {PERIODS.map((by) => (
          <button
            key={by}
            type="button"
            aria-pressed={by === period}
            onClick={() => amend(urlOf(pathname, { by }, searchParams))}
          >
            {capitalised(by)}
          </button>
        ))}
      </div>
      <RatingChart filter={filter} period={period} />
      <Breakdown
        key={period}
        heading={capitalised(period)}
        by={period}
        filter={filter}
        isReviewed={isReviewed}
        titleOf={periodText}
        order={latestFirst}
        isWanted
      />
    </>
  );
}
