const PATIENCE_MS = 3000;

/**
 * Scrolls to where this address was left, or else to the top. The browser would try too early,
 * before the view has its answers and so its height. Returns a function that gives the attempt up.
 */
export function restoreScroll(): () => void {
  const wanted = (history.state as { scrolled: number } | null)?.scrolled ?? 0;
  const growth = new ResizeObserver(() => {
    window.scrollTo(0, wanted);
    if (window.scrollY >= wanted - 1) growth.disconnect();
  });
  growth.observe(document.body);
  window.setTimeout(() => growth.disconnect(), PATIENCE_MS);
  return () => growth.disconnect();
}
