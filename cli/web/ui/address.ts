// The address is the state of every view. Browsers drop or refuse rapid rewrites of it, as from a
// held arrow key, so those are shown at once but handed to the router at a safe pace.
import { useMemo } from "react";
import { navigate, useLocationProperty } from "wouter/use-browser-location";

const PAUSE_MS = 350;
let unwritten: string | undefined;
let pause: number | undefined;

function writeOut() {
  if (unwritten) navigate(unwritten, { replace: true, state: history.state as unknown });
  unwritten = undefined;
}

function writeOutAndPause() {
  pause = unwritten ? window.setTimeout(writeOutAndPause, PAUSE_MS) : undefined;
  writeOut();
}

/** Goes somewhere that Back returns from. */
export function visit(target: string) {
  writeOut();
  if (new URL(target, location.href).href === location.href) return;
  navigate(location.href, { replace: true, state: { scrolled: window.scrollY } });
  navigate(target);
}

/** Changes the present address, so that stepping through a game does not fill the history. */
export function amend(target: string) {
  unwritten = new URL(target, location.href).href;
  if (pause === undefined) writeOutAndPause();
  else window.dispatchEvent(new Event("replaceState"));
}

export function useAddress(): URL {
  const href = useLocationProperty(() => unwritten ?? location.href);
  return useMemo(() => new URL(href), [href]);
}

window.addEventListener("popstate", () => (unwritten = undefined));
