import { useLayoutEffect, useRef } from "react";

/** Scrolls a box, and never the page, to its `aria-current` item whenever `place` changes. */
export function useCurrentInSight<Box extends HTMLElement>(place: string) {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    const item = box?.querySelector("[aria-current=true]")?.getBoundingClientRect();
    if (!box) return;
    const frame = box.getBoundingClientRect();
    if (!item) box.scrollTop = 0;
    else if (item.top < frame.top || item.bottom > frame.bottom - item.height)
      box.scrollTop += item.top - frame.top - (frame.height - item.height) / 2;
  }, [place]);
  return ref;
}
