import type { Tally } from "../../api/answers";
import { percent } from "../../model/wording";
import { Link } from "../../ui/Link";
import { ResultBar } from "./ResultBar";

export interface TallyRow extends Tally {
  title: string;
  href?: string;
  hint?: string;
}

interface Props {
  heading: string;
  rows: TallyRow[];
  /** The points are one player's, with either colour. */
  isPersonal?: boolean;
}

/** Counts and results, by move or by any other `heading`. */
export function TallyTable({ heading, rows, isPersonal }: Props) {
  const results = isPersonal ? "Won–lost" : "Results";
  return (
    <table className={isPersonal ? "tallies personal" : "tallies"}>
      <thead>
        <tr>
          {[heading, "Games", results, "Score", "Elo"].map((title) => (
            <th key={title} scope="col">{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ title, href, hint, ...tally }) => (
          <tr key={title}>
            <td>
              {href ? <Link className="covers-row" href={href} title={hint}>{title}</Link> : title}
            </td>
            <td>{tally.games.toLocaleString("en")}</td>
            <td><ResultBar tally={tally} isPersonal={isPersonal} /></td>
            <td>{percent(tally.score)}</td>
            <td className="faint">{tally.elo && Math.round(tally.elo)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
