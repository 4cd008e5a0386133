import { capitalised, worded } from "../../api/labels";

const PLACE = /^(?<file>.*?):(?<line>\d+): game (?<game>\d+)(?:, move (?<move>\d+)|:) /;
/** The card has a heading for warnings, and a button for the language. */
const NEEDLESS = /warning: |; [^;]*‹pieces› \w+$/;

/** A refusal or a warning for the card of a file, which need not name that file again. */
export function complaintText(message: string, name: string): string {
  const found = PLACE.exec(message);
  if (!found?.groups) return worded(message);
  const { file, line, game, move } = found.groups;
  const place = [
    file !== name && file,
    `game ${game}`,
    `line ${line}`,
    move && `half-move ${move}`,
  ];
  const text = place.filter(Boolean).join(", ") + (move ? " " : ": ");
  const reason = worded(message.slice(found[0].length).replace(NEEDLESS, ""));
  return (file === name ? capitalised(text) : text) + reason;
}
