import { FormEvent, useEffect, useId, useReducer, useRef, useState } from "react";
import { capitalised } from "../api/labels";
import { TextInput } from "../forms/TextInput";
import type { HandMove } from "../model/types";
import { useKeys } from "../ui/useKeys";

interface Props {
  legal: HandMove[];
  /** While the last move is being written, the next ones wait. */
  isBusy?: boolean;
  /** Says whether the text was taken; if not, it stays to be mended. */
  onPlay: (text: string) => Promise<boolean>;
}

export function MoveEntry({ legal, isBusy, onPlay }: Props) {
  const [text, setText] = useState("");
  const listId = useId();
  const form = useRef<HTMLFormElement>(null);
  useKeys({ m: () => form.current?.querySelector("input")?.focus() });

  // Not state: a keystroke's render may overtake an update, and a move would be sent twice.
  const queue = useRef({ texts: [] as string[], isSending: false }).current;
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  async function sendFirst() {
    queue.isSending = true;
    const isTaken = await onPlay(queue.texts[0]);
    const done = queue.texts.splice(0, isTaken ? 1 : Infinity);
    if (!isTaken) setText((since) => [...done, since].join(" ").trim());
    queue.isSending = false;
    renderAgain();
  }
  useEffect(() => {
    if (queue.texts.length > 0 && !isBusy && !queue.isSending) void sendFirst();
  });

  function enqueue(move: string) {
    queue.texts.push(move);
    renderAgain();
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    if (text.trim() !== "") queue.texts.push(text.trim());
    setText("");
  }
  return (
    <form ref={form} className="row" onSubmit={submit}>
      <TextInput
        className="grow"
        name="move"
        list={listId}
        aria-label="Move to play"
        placeholder={legal.length > 0 ? `Type a move, such as ${legal[0].move}` : "Type a move"}
        value={text}
        onChange={setText}
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
      <datalist id={listId}>
        {legal.map(({ move, did }) => (
          <option key={move} value={move} label={did} />
        ))}
      </datalist>
      <button>Play</button>
      {legal
        .filter(({ cells }) => cells.length === 0)
        .map(({ move }) => (
          <button key={move} type="button" onClick={() => enqueue(move)}>
            {capitalised(move)}
          </button>
        ))}
    </form>
  );
}
