import { sharesOf } from "../../model/tally";
import type { Tally } from "../../model/types";
import { percent } from "../../model/wording";

export function ResultBar({ tally, sides }: { tally: Tally; sides: string[] }) {
  const parts = sharesOf(tally, sides);
  const summary = parts.map(({ title, share }) => `${title}: ${percent(share)}`).join(", ");
  return (
    <div className="result-bar" role="img" aria-label={summary} title={summary}>
      {parts.map(({ look, share }) => (
        <div key={look} className={look} style={{ width: `${share * 100}%` }}>
          <span>{percent(share)}</span>
        </div>
      ))}
    </div>
  );
}
