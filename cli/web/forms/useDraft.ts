import { useState } from "react";

/** Text that the user may change, and that starts afresh whenever `source` does. */
export function useDraft(source: string): [string, (text: string) => void] {
  const [draft, setDraft] = useState({ source, text: source });
  if (draft.source !== source) setDraft({ source, text: source });
  return [draft.text, (text) => setDraft({ source, text })];
}
