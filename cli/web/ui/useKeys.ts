import { useContext, useEffect } from "react";
import { InDialog } from "./Dialog";

function isTakenByTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches("input[type=range], input[type=radio]")) return key.length > 1;
  return target.matches("input:not([type=checkbox]), textarea, select");
}

/** Such as "f", "Home" or "Ctrl+z". */
function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key?.length === 1 ? key.toLowerCase() : key;
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${name}` : name;
}

/** Shortcuts for the whole page. They rest while the user types, or under a dialog. */
export function useKeys(actions: Record<string, (() => void) | undefined>) {
  const isInDialog = useContext(InDialog);
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const action = actions[nameOf(event)];
      if (!action || event.altKey || isTakenByTarget(event)) return;
      if (!isInDialog && document.querySelector("dialog[open]")) return;
      event.preventDefault();
      action();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
}
