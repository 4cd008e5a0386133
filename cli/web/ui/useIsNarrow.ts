import { useSyncExternalStore } from "react";

const narrow = window.matchMedia("(max-width: 60rem)");

function subscribe(listener: () => void) {
  narrow.addEventListener("change", listener);
  return () => narrow.removeEventListener("change", listener);
}

export const useIsNarrow = () => useSyncExternalStore(subscribe, () => narrow.matches);
