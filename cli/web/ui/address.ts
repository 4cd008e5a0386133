// The address is the state of every view. Browsers drop or refuse rapid rewrites of it, as from a
// held arrow key, so the views follow a copy, which is written out at a safe pace.
import { useMemo, useSyncExternalStore } from "react";

const PAUSE_MS = 350;
const listeners = new Set<() => void>();
let current = location.href;
let pause: number | undefined;

function writeOut() {
  if (location.href !== current) history.replaceState(history.state, "", current);
}

function announce(target: string) {
  current = new URL(target, current).href;
  listeners.forEach((listener) => listener());
}

function writeOutAndPause() {
  pause = location.href === current ? undefined : window.setTimeout(writeOutAndPause, PAUSE_MS);
  writeOut();
}

/** Goes somewhere that Back returns from. */
export function visit(target: string) {
  writeOut();
  if (new URL(target, current).href === current) return;
  history.replaceState({ scrolled: window.scrollY }, "");
  history.pushState(null, "", target);
  announce(target);
}

/** Changes the present address, so that stepping through a game does not fill the history. */
export function amend(target: string) {
  announce(target);
  if (pause === undefined) writeOutAndPause();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useAddress(): URL {
  const href = useSyncExternalStore(subscribe, () => current);
  return useMemo(() => new URL(href), [href]);
}

window.addEventListener("popstate", () => announce(location.href));
