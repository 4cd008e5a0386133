import { FILTER_FIELDS } from "../filters/fields.generated";

/** The labels of the page's fields, by their parameters. */
export const LABELS: Record<string, string> = {
  ...Object.fromEntries(FILTER_FIELDS.map(({ key, label }) => [key, label])),
  fen: "FEN",
  pieces: "Language of piece letters",
};

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const labelOf = (name: string) => LABELS[name] ?? capitalised(name.replaceAll("-", " "));

/** The server's message, with a label for each ‹parameter›. What it quotes is the user's own. */
export const worded = (message: string) =>
  message.replace(/"[^"]*"|‹([a-z-]+)›/g, (quoted, name?: string) =>
    name ? `“${labelOf(name)}”` : quoted,
  );

/** Any answer may carry advice. */
export function withAdviceWorded<Answer>(answer: Answer): Answer {
  const { warnings, hints } = answer as { warnings?: string[]; hints?: string[] };
  return { ...answer, warnings: warnings?.map(worded), hints: hints?.map(worded) };
}
