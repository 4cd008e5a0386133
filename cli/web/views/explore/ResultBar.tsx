import type { Tally } from "../../api/answers";
import { percent, resultText } from "../../model/wording";

const PARTS = [
  ["1-0", "first"],
  ["1/2-1/2", "drawn"],
  ["0-1", "second"],
  ["*", "open"],
];
const NARROWEST_LABELLED = 0.16;

export function ResultBar({ tally }: { tally: Tally }) {
  const parts = PARTS.map(([result, look]) => ({
    title: result === "*" ? "unfinished" : resultText(result),
    look,
    share: (tally.results[result] ?? 0) / tally.games,
  })).filter(({ share }) => share > 0);
  const summary = parts.map(({ title, share }) => `${title}: ${percent(share)}`).join(", ");
  return (
    <div className="result-bar" role="img" aria-label={summary} title={summary}>
      {parts.map(({ look, share }) => (
        <span key={look} className={look} style={{ width: `${share * 100}%` }}>
          {share >= NARROWEST_LABELLED && percent(share)}
        </span>
      ))}
    </div>
  );
}
