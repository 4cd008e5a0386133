import { ReactNode, useState } from "react";
import type { Filter } from "../../filters/fields";
import { Failure } from "./Failure";
import { ReportHead, ReportRow } from "./ReportRow";
import { Row, useRows } from "./rows";

const FIRST_SHOWN = 10;

interface Props {
  heading: string;
  by: string;
  filter: Filter;
  isReviewed: boolean;
  titleOf?: (key: string) => string;
  /** By default the rows with the most games come first. */
  order?: (one: Row, other: Row) => number;
  /** Whether it is shown even if no game gives the key. */
  isWanted?: boolean;
  rowOf?: (row: Row) => ReactNode;
}

/** The player's results by one key. */
export function Breakdown(props: Props) {
  const { heading, by, filter, isReviewed, titleOf, order, rowOf, isWanted } = props;
  const [shown, setShown] = useState(FIRST_SHOWN);
  const asked = useRows(by, filter, isReviewed, order ? undefined : shown + 1);
  const rows = [...(asked.rows ?? [])].sort(order ?? (() => 0));
  if (!asked.refusal && !isWanted && rows.every(({ key }) => key === "?")) return null;
  const plainRow = (row: Row) => {
    const title = row.key === "?" ? "Unknown" : (titleOf?.(row.key) ?? row.key);
    return <ReportRow key={row.key} row={row} title={title} isReviewed={isReviewed} />;
  };
  return (
    <section
      className="card flush"
      aria-label={`By ${heading.toLowerCase()}`}
      aria-busy={asked.isStale}
    >
      <Failure refusal={asked.refusal} />
      {rows.length > 0 && (
        <table className={isReviewed ? "report by-key reviewed" : "report by-key"}>
          <ReportHead heading={heading} isReviewed={isReviewed} />
          <tbody>{rows.slice(0, shown).map(rowOf ?? plainRow)}</tbody>
        </table>
      )}
      {rows.length > shown && (
        <button type="button" className="more-rows" onClick={() => setShown(3 * shown)}>
          Show more
        </button>
      )}
    </section>
  );
}
