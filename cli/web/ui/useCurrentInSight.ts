import { RefObject, useLayoutEffect } from "react";

/** Scrolls a box, and never the page, to its `aria-current` item whenever `place` changes. */
export function useCurrentInSight(ref: RefObject<HTMLElement>, place: string) {
  useLayoutEffect(() => {
    const box = ref.current;
    const item = box?.querySelector("[aria-current=true]")?.getBoundingClientRect();
    if (!box) return;
    const frame = box.getBoundingClientRect();
    // On a phone, the box may run on below the screen.
    const shown = innerHeight - frame.top;
    const height = item && shown > item.height ? Math.min(frame.height, shown) : frame.height;
    if (!item) box.scrollTop = 0;
    else if (item.top < frame.top || item.bottom > frame.top + height - item.height)
      box.scrollTop += item.top - frame.top - (height - item.height) / 2;
  }, [ref, place]);
}
