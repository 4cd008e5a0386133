import type { Tally } from "../../api/answers";
import { percent, resultText } from "../../model/wording";

type Part = [title: string, look: string, games: number];

function partsOf({ games, results, points }: Tally, isPersonal?: boolean): Part[] {
  const [first, drawn, second, open] = ["1-0", "1/2-1/2", "0-1", "*"].map((r) => results[r] ?? 0);
  const won = points - drawn / 2;
  const decided: Part[] = isPersonal
    ? [["won", "won", won], ["lost", "lost", games - open - drawn - won]]
    : [[resultText("1-0"), "first", first], [resultText("0-1"), "second", second]];
  return [decided[0], ["drawn", "drawn", drawn], decided[1], ["unfinished", "open", open]];
}

export function ResultBar({ tally, isPersonal }: { tally: Tally; isPersonal?: boolean }) {
  const parts = partsOf(tally, isPersonal)
    .map(([title, look, games]) => ({ title, look, share: games / tally.games }))
    .filter(({ share }) => share > 0);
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
