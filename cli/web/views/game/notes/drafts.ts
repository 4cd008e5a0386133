// Comments that are typed and not yet saved. The browser stores them, so they outlast the server,
// the game and the tab.
import { useMemo, useSyncExternalStore } from "react";
import { atOf, Path } from "../../../model/path";

export interface Draft {
  path: Path;
  /** Its move, as the list shows it. */
  title: string;
  /** The comment that it is to replace, or "" if it is new. */
  was: string;
  text: string;
}

const keyOf = (id: number) => `boardlog drafts ${id}`;
const parsed = (stored: string | null) => JSON.parse(stored ?? "[]") as Draft[];
const draftsOf = (id: number) => parsed(localStorage.getItem(keyOf(id)));
const isSame = (a: Draft, b: Draft) => a.was === b.was && atOf(a.path) === atOf(b.path);

function subscribe(listener: () => void) {
  window.addEventListener("storage", listener);
  return () => window.removeEventListener("storage", listener);
}

/** Keeps the draft in place of that comment's last. One that changes nothing is dropped. */
export function keepDraft(id: number, draft: Draft) {
  const drafts = draftsOf(id).filter((other) => !isSame(other, draft));
  if (draft.text !== draft.was) drafts.push(draft);
  if (drafts.length > 0) localStorage.setItem(keyOf(id), JSON.stringify(drafts));
  else localStorage.removeItem(keyOf(id));
  // The browser tells only the other tabs.
  window.dispatchEvent(new Event("storage"));
}

export const dropDraft = (id: number, draft: Draft) => keepDraft(id, { ...draft, text: draft.was });

/** The draft has been saved. If more was typed meanwhile, that is now a draft of the saved text. */
export function settleDraft(id: number, saved: Draft) {
  const latest = draftsOf(id).find((draft) => isSame(draft, saved));
  dropDraft(id, saved);
  if (latest && latest.text !== saved.text) keepDraft(id, { ...latest, was: saved.text.trim() });
}

export function useDrafts(id: number): Draft[] {
  const stored = useSyncExternalStore(subscribe, () => localStorage.getItem(keyOf(id)));
  return useMemo(() => parsed(stored), [stored]);
}
