import { useEffect, useState } from "react";
import type { EngineLine } from "../api/answers";
import { useIsVisible } from "../api/live";
import { send, urlOf } from "../api/request";
import { eventsOf } from "../api/streams";
import { Check } from "../forms/Field";
import type { Kind } from "../model/types";
import { evaluationText } from "../model/wording";
import { useArchive } from "../shell/archive";

/** Stepping through a game should not start the engine at every move on the way. */
const SETTLING_MS = 200;

function useEngine(url: string | null) {
  const [latest, setLatest] = useState<{ url: string; best?: EngineLine }>();
  useEffect(() => {
    if (url === null) return;
    const abort = new AbortController();
    const listen = async () => {
      const { body } = await send(url, { signal: abort.signal });
      for await (const best of eventsOf<EngineLine>(body)) setLatest({ url, best });
    };
    const stop = () => abort.signal.aborted || setLatest((last) => (last?.url === url ? last : { url }));
    const timer = window.setTimeout(() => {
      listen().then(stop, stop);
    }, SETTLING_MS);
    return () => {
      window.clearTimeout(timer);
      abort.abort();
    };
  }, [url]);
  return latest?.url === url ? latest : undefined;
}

export function EnginePanel({ kind, fen }: { kind: Kind; fen: string }) {
  const { about } = useArchive();
  const [isOn, setOn] = useState(false);
  const isVisible = useIsVisible();
  const isThere = about.has_engine && kind.has_engine;
  const isRunning = isThere && isOn && isVisible;
  const heard = useEngine(isRunning ? urlOf("/api/engine", { game: kind.name, fen }) : null);
  if (!isThere) return null;
  const silence = heard ? "The engine has no line here." : "Thinking…";
  return (
    <div className="card engine">
      <Check label="Engine" isOn={isOn} onChange={setOn} />
      {heard?.best && (
        <>
          <strong>{evaluationText(heard.best)}</strong>
          <span className="faint small">for {kind.sides[0]}, depth {heard.best.depth}</span>
        </>
      )}
      {isOn && <p className="small">{heard?.best?.line.join(" ") ?? silence}</p>}
    </div>
  );
}
