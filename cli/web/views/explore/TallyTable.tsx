import type { ReactNode } from "react";
import { Link } from "wouter";
import { scoredForFirst } from "../../model/tally";
import type { Tally } from "../../model/types";
import { percent } from "../../model/wording";
import { ResultBar } from "./ResultBar";

export interface TallyRow extends Tally {
  title: string;
  href?: string;
  onChoose?: () => void;
  hint?: string;
  /** Stands after the title. */
  mark?: ReactNode;
}

interface Props {
  heading: string;
  rows: TallyRow[];
  /** Who won is told by side, unless the figures are a named player's. */
  sides: string[];
}

/** Counts and results, by move or by any other `heading`. */
export function TallyTable({ heading, sides, ...props }: Props) {
  const rows = props.rows.map((row) => scoredForFirst(row, sides));
  const owner = rows[0].score_of;
  const isPersonal = rows[0].won !== undefined;
  return (
    <table className={isPersonal ? "tallies personal" : "tallies"}>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">Games</th>
          <th scope="col">
            {isPersonal ? "Won–lost" : "Wins"} <small>{!isPersonal && sides.join(" – ")}</small>
          </th>
          <th scope="col">
            Score <small title={owner}>of {owner}</small>
          </th>
          <th scope="col">
            Elo <small>{isPersonal ? "performed" : "mean of both"}</small>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ title, href, onChoose, hint, mark, ...tally }) => (
          <tr key={title}>
            <td>
              {href && (
                <Link className="covers-row" href={href} title={hint}>
                  {title}
                </Link>
              )}
              {onChoose && (
                <button type="button" className="covers-row" title={hint} onClick={onChoose}>
                  {title}
                </button>
              )}
              {!href && !onChoose && title} {mark}
            </td>
            <td>{tally.games.toLocaleString("en")}</td>
            <td>
              <ResultBar tally={tally} sides={sides} />
            </td>
            <td>{percent(tally.score)}</td>
            <td className="faint">{isPersonal ? tally.performance : tally.elo}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
