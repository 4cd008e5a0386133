import { FormEvent, useId, useRef, useState } from "react";
import { TextInput } from "../forms/inputs";
import type { HandMove } from "../model/types";
import { useKeys } from "../ui/useKeys";

interface Props {
  legal: HandMove[];
  /** Says whether the text was taken; if not, it stays to be mended. */
  onPlay: (text: string) => Promise<boolean>;
}

export function MoveEntry({ legal, onPlay }: Props) {
  const [text, setText] = useState("");
  const listId = useId();
  const form = useRef<HTMLFormElement>(null);
  useKeys({ m: () => form.current?.querySelector("input")?.focus() });

  async function submit(event: FormEvent) {
    event.preventDefault();
    if (text.trim() === "") return;
    setText("");
    if (!(await onPlay(text.trim()))) setText((since) => since || text);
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
        {legal.map(({ move, did }) => <option key={move} value={move} label={did} />)}
      </datalist>
      <button>Play</button>
    </form>
  );
}
