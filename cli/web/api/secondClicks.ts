// A change often puts another button under the pointer, as the next row slides up or a dialog
// closes. The second half of a double click must not press that one too.

const SERIES_MS = 500;
const SERIES_PIXELS = 16;

let last: { click: MouseEvent; control: Element; dialog: Element | null } | undefined;
let hasWritten = false;

/** Tells that the last click, if there was one, has changed something. */
export const noteWrite = () => (hasWritten = true);

function isSecondClick(click: MouseEvent, control: Element): boolean {
  if (!last || click.detail === 0) return false;
  // Not every browser counts the taps of a finger.
  const distance = Math.hypot(click.x - last.click.x, click.y - last.click.y);
  const isClose = distance < SERIES_PIXELS && click.timeStamp - last.click.timeStamp < SERIES_MS;
  return click.detail > 1 || (isClose && control !== last.control);
}

function onClick(click: MouseEvent) {
  const control = (click.target as Element).closest("a, button");
  if (!control) return;
  const dialog = control.closest("dialog");
  const isSecond = isSecondClick(click, control) && !control.matches("[data-repeats]");
  // Nor may it confirm a question that the first half has asked.
  if (isSecond && (hasWritten || (click.detail > 1 && dialog && dialog !== last?.dialog))) {
    click.preventDefault();
    click.stopPropagation();
    return;
  }
  last = { click, control, dialog };
  hasWritten = false;
}

/** A button that is meant to be pressed again and again opts out with `data-repeats`. */
export const ignoreSecondClicks = () => window.addEventListener("click", onClick, true);
