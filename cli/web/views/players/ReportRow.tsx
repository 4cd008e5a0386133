import type { ReactNode } from "react";
import { counted, percent } from "../../model/wording";
import { GamesLink } from "./GamesLink";
import type { Row } from "./rows";

export const OUTCOMES = ["won", "drawn", "lost"] as const;

function Outcomes({ row }: { row: Row }) {
  return (
    <div className="outcomes">
      {OUTCOMES.filter((outcome) => row[outcome]).map((outcome) => (
        <GamesLink
          key={outcome}
          filter={row.filter}
          and={{ outcome }}
          label={`${row[outcome]} ${outcome}`}
          className={outcome}
          style={{ flexGrow: row[outcome] }}
        >
          {row[outcome]}
        </GamesLink>
      ))}
    </div>
  );
}

function Accuracy({ row: { quality, filter } }: { row: Row }) {
  if (!quality) return <td colSpan={2} />;
  const { accuracy, evaluated, games, blunders } = quality;
  if (accuracy === null)
    return (
      <td colSpan={2} className="faint small unjudged">
        no evaluations
      </td>
    );
  const label = `Accuracy ${accuracy.toFixed(1)}% in ${evaluated} of ${counted(games, "game")}`;
  return (
    <>
      <td>
        <GamesLink filter={filter} and={{ evaluated: "true" }} label={label} className="accuracy">
          {Math.round(accuracy)}%{evaluated < games && <small> in {evaluated}</small>}
          <span className="gauge" style={{ width: `${accuracy}%` }} />
        </GamesLink>
      </td>
      <td>
        <GamesLink
          filter={blunders ? filter : undefined}
          and={{ fault: "blunder" }}
          label={counted(blunders ?? 0, "blunder")}
        >
          {blunders}
        </GamesLink>
      </td>
    </>
  );
}

export function ReportHead({ heading, isReviewed }: { heading: string; isReviewed: boolean }) {
  return (
    <thead>
      <tr>
        <th scope="col">{heading}</th>
        <th scope="col">Games</th>
        <th scope="col" className="bar-column">
          Won, drawn, lost
        </th>
        <th scope="col">Score</th>
        <th scope="col" className="roomy">
          <abbr title="The rating at which this score is expected">Perf.</abbr>
        </th>
        {isReviewed && <th scope="col">Accuracy</th>}
        {isReviewed && (
          <th scope="col">
            <abbr title="Blunders">??</abbr>
          </th>
        )}
      </tr>
    </thead>
  );
}

interface Props {
  row: Row;
  title: string;
  isReviewed: boolean;
  isInner?: boolean;
  /** Stands before the title. */
  children?: ReactNode;
}

export function ReportRow({ row, title, isReviewed, isInner, children }: Props) {
  return (
    <tr className={isInner ? "inner" : undefined}>
      <th scope="row" title={row.spellings?.join("; ")}>
        <div>
          {children}
          <GamesLink filter={row.filter}>{title}</GamesLink>
        </div>
      </th>
      <td>
        <GamesLink filter={row.filter} label={counted(row.games, "game")}>
          {row.games.toLocaleString("en")}
        </GamesLink>
      </td>
      <td className="bar-column">
        <Outcomes row={row} />
      </td>
      <td>{percent(row.score)}</td>
      <td className="faint roomy">{row.performance}</td>
      {isReviewed && <Accuracy row={row} />}
    </tr>
  );
}
