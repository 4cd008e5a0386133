import type { Draft } from "./drafts";

type Rewording = Pick<Draft, "was" | "text">;

const words = (text: string) => text.trim().replace(/\s+/g, " ");

/**
 * What turns a move's comments into the draft. Null if they are so already, as after a reply that
 * was lost. What someone else has written meanwhile stays.
 */
export function requestFor(comments: string[], { was, text }: Rewording) {
  const isThere = text.trim() === "" || comments.some((each) => words(each) === words(text));
  if (comments.includes(was) && text.trim() !== was)
    return { drop_comment: [was], comment: text.trim() || undefined };
  return isThere ? null : { comment: text.trim() };
}

/** A box for each comment, and for each draft whose comment has gone. There is always one. */
export function boxesFor(comments: string[], drafts: Rewording[]): Rewording[] {
  const all = [...new Set([...comments, ...drafts.map(({ was }) => was)])];
  return (all.length > 0 ? all : [""]).map(
    (was) => drafts.find((draft) => draft.was === was) ?? { was, text: was },
  );
}
