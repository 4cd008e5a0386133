import { useEffect, useState } from "react";
import { client } from "../api/client";
import type { Thought } from "../api/schema.generated";
import { eventsOf } from "../api/streams";
import { Check } from "../forms/Field";
import type { Kind } from "../model/types";
import { evaluationText } from "../model/wording";
import { useArchive } from "../shell/archive";
import { useIsVisible } from "../ui/useIsVisible";

/** Stepping through a game should not start the engine at every move on the way. */
const SETTLING_MS = 200;

/** Nothing until the engine has spoken, and null if it ended with no line. */
function useEngine(game: string, fen: string | null) {
  const [latest, setLatest] = useState<{ fen: string; best: Thought | null }>();
  useEffect(() => {
    if (fen === null) return;
    const abort = new AbortController();
    const request = { params: { query: { game, fen } }, signal: abort.signal };
    const listen = async () => {
      const { data } = await client.GET("/api/engine", { ...request, parseAs: "stream" });
      for await (const best of eventsOf<Thought>(data)) setLatest({ fen, best });
    };
    const stop = () => {
      if (!abort.signal.aborted)
        setLatest((last) => (last?.fen === fen ? last : { fen, best: null }));
    };
    const timer = window.setTimeout(() => listen().then(stop, stop), SETTLING_MS);
    return () => {
      window.clearTimeout(timer);
      abort.abort();
    };
  }, [game, fen]);
  return latest?.fen === fen ? latest.best : undefined;
}

export function EnginePanel({ kind, fen }: { kind: Kind; fen: string }) {
  const { about } = useArchive();
  const [isOn, setOn] = useState(false);
  const isVisible = useIsVisible();
  const isThere = about.has_engine && kind.has_engine;
  const isRunning = isThere && isOn && isVisible;
  const best = useEngine(kind.name, isRunning ? fen : null);
  if (!isThere) return null;
  const silence = best === null ? "The engine has no line here." : "Thinking…";
  return (
    <div className="card engine">
      <Check label="Engine" isOn={isOn} onChange={setOn} />
      {best && (
        <>
          <strong>{evaluationText(best)}</strong>
          <span className="faint small">
            for {kind.sides[0]}, depth {best.depth}
          </span>
        </>
      )}
      {isOn && <p className="small">{best?.line.join(" ") ?? silence}</p>}
    </div>
  );
}
