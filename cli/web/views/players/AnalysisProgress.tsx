import { counted } from "../../model/wording";
import { Notice } from "../../ui/Notice";
import { useAnalysis } from "./analysis";

/** The analysis that is running, or how the last one of this player's games ended. */
export function AnalysisProgress({ player }: { player: string }) {
  const analysis = useAnalysis();
  if (!analysis) return null;
  const { done, total, stop, fault } = analysis;
  if (!stop) {
    if (analysis.player !== player) return null;
    return <Notice isFault={!!fault}>{fault ?? `Analysed ${counted(done, "game")}.`}</Notice>;
  }
  return (
    <div className="row">
      <p role="status">
        Analysing the games of {analysis.player}
        {total ? `: ${done} of ${total} done` : "…"}
      </p>
      <progress className="grow" aria-label="Progress" max={total} value={total && done} />
      <button type="button" onClick={stop}>
        Stop
      </button>
    </div>
  );
}
