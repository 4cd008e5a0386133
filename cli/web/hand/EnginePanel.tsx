import { useEffect, useState } from "react";
import { client } from "../api/client";
import { Played, shortened } from "../api/positions";
import type { Thought } from "../api/schema.generated";
import { eventsOf } from "../api/streams";
import { Check } from "../forms/Field";
import type { Kind } from "../model/types";
import { evaluationText, numbered } from "../model/wording";
import { useArchive } from "../shell/archive";
import { useIsVisible } from "../ui/useIsVisible";

/** Stepping through a game should not start the engine at every move on the way. */
const SETTLING_MS = 200;

/** Nothing until the engine has spoken, and null if it ended with no line. */
function useEngine(played: Played | null) {
  const asked = played && JSON.stringify(played);
  const [latest, setLatest] = useState<{ asked: string; best: Thought | null }>();
  useEffect(() => {
    if (asked === null) return;
    const abort = new AbortController();
    const listen = async () => {
      const params = { query: await shortened(JSON.parse(asked) as Played) };
      const request = { params, signal: abort.signal, parseAs: "stream" } as const;
      const { data } = await client.GET("/api/engine", request);
      for await (const best of eventsOf<Thought>(data)) setLatest({ asked, best });
    };
    const stop = () => {
      if (!abort.signal.aborted)
        setLatest((last) => (last?.asked === asked ? last : { asked, best: null }));
    };
    const timer = window.setTimeout(() => listen().then(stop, stop), SETTLING_MS);
    return () => {
      window.clearTimeout(timer);
      abort.abort();
    };
  }, [asked]);
  return latest?.asked === asked ? latest.best : undefined;
}

interface Props {
  kind: Kind;
  played: Played;
  firstHalf: number | null;
  /** Is given the engine's line, as far as the move that was clicked. */
  onChoose?: (moves: string[]) => void;
}

export function EnginePanel({ kind, played, firstHalf, onChoose }: Props) {
  const { about } = useArchive();
  const [isOn, setOn] = useState(false);
  const isVisible = useIsVisible();
  const isThere = about.has_engine && kind.has_engine;
  const isRunning = isThere && isOn && isVisible;
  const best = useEngine(isRunning ? played : null);
  if (!isThere) return null;
  const silence = best === null ? "The engine has no line here." : "Thinking…";
  return (
    <div className={isOn ? "card engine open" : "card engine"}>
      <Check label="Engine" isOn={isOn} onChange={setOn} />
      {best && (
        <>
          <strong>{evaluationText(best)}</strong>
          <span className="faint small">
            for {kind.sides[0]}, depth {best.depth}
          </span>
          {onChoose && (
            <button type="button" onClick={() => onChoose(best.line)}>
              Add the line
            </button>
          )}
          <p className="line">
            {numbered(firstHalf, played.move.length, best.line).map((text, index) => (
              <button
                key={index}
                type="button"
                disabled={!onChoose}
                onClick={() => onChoose?.(best.line.slice(0, index + 1))}
              >
                {text}
              </button>
            ))}
          </p>
        </>
      )}
      {isOn && !best && <p className="line">{silence}</p>}
    </div>
  );
}
