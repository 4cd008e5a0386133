import { useState } from "react";
import { Breakdown } from "./Breakdown";
import { asFilter, Conditions } from "./conditions";
import { Failure } from "./Failure";
import { ReportRow } from "./ReportRow";
import { Row, useRows } from "./rows";

function Variations({ family, isReviewed }: { family: Row; isReviewed: boolean }) {
  const { rows, refusal } = useRows("opening", asFilter(family.filter), isReviewed);
  return (
    <>
      {refusal && (
        <tr>
          <td colSpan={isReviewed ? 7 : 5}>
            <Failure refusal={refusal} />
          </td>
        </tr>
      )}
      {rows?.map((row) => (
        <ReportRow key={row.key} row={row} title={row.key} isReviewed={isReviewed} isInner />
      ))}
    </>
  );
}

function Family({ row, isReviewed }: { row: Row; isReviewed: boolean }) {
  const [isOpen, setOpen] = useState(false);
  if (row.key === "?") return <ReportRow row={row} title="Unknown" isReviewed={isReviewed} />;
  return (
    <>
      <ReportRow row={row} title={row.key} isReviewed={isReviewed}>
        <button
          type="button"
          className="unfold-row"
          aria-label={`Variations of ${row.key}`}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
      </ReportRow>
      {isOpen && <Variations family={row} isReviewed={isReviewed} />}
    </>
  );
}

/** The openings with one colour, by family. */
export function Openings(props: { side: string; filter?: Conditions; isReviewed: boolean }) {
  const { side, filter, isReviewed } = props;
  return (
    <Breakdown
      heading={`Opening as ${side}`}
      by="family"
      filter={asFilter(filter)}
      isReviewed={isReviewed}
      rowOf={(row) => <Family key={row.key} row={row} isReviewed={isReviewed} />}
    />
  );
}
