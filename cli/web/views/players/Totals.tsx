import type { ReactNode } from "react";
import { capitalised } from "../../api/labels";
import { percent } from "../../model/wording";
import { GamesLink } from "./GamesLink";
import { OUTCOMES } from "./ReportRow";
import type { Row } from "./rows";

/** The main figures of the player's games of one kind. */
export function Totals({ row, heading }: { row: Row; heading?: string }) {
  const { quality, filter } = row;
  const total = (title: string, figure: ReactNode) => (
    <div key={title}>
      <dt className="faint small">{title}</dt>
      <dd>{figure}</dd>
    </div>
  );
  const count = (title: string, number: number, and?: Record<string, string>) =>
    total(
      title,
      <GamesLink filter={number > 0 ? filter : undefined} and={and}>
        {number.toLocaleString("en")}
      </GamesLink>,
    );
  return (
    <section className="card" aria-label="Totals">
      {heading && <h2>{heading}</h2>}
      <dl className="totals">
        {count("Games", row.games)}
        {OUTCOMES.map((outcome) => count(capitalised(outcome), row[outcome] ?? 0, { outcome }))}
        {row.results["*"] > 0 && count("Unfinished", row.results["*"], { result: "*" })}
        {total("Score", percent(row.score))}
        {row.opponent_elo && total("Opponents", row.opponent_elo)}
        {row.performance && total("Performance", row.performance)}
        {typeof quality?.accuracy === "number" && (
          <>
            {total(
              "Accuracy",
              <GamesLink filter={filter} and={{ evaluated: "true" }}>
                {quality.accuracy.toFixed(1)}%
              </GamesLink>,
            )}
            {count("Blunders", quality.blunders ?? 0, { fault: "blunder" })}
          </>
        )}
      </dl>
    </section>
  );
}
