import type { FormEvent } from "react";
import { TextInput } from "./TextInput";
import { useDraft } from "./useDraft";

interface Props {
  label: string;
  name?: string;
  type?: string;
  value?: string;
  action: string;
  onSubmit: (text: string) => void;
}

/** One field and its button. */
export function LineForm({ label, name, type, value = "", action, onSubmit }: Props) {
  const [text, setText] = useDraft(value);
  function submit(event: FormEvent) {
    event.preventDefault();
    onSubmit(text.trim());
  }
  return (
    <form className="row" onSubmit={submit}>
      <TextInput
        className="grow"
        name={name}
        type={type}
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={setText}
      />
      <button>{action}</button>
    </form>
  );
}
