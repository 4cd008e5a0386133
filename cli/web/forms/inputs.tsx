import { InputHTMLAttributes, useId } from "react";
import { useLive } from "../api/queries";
import { counted } from "../model/wording";
import { useArchive } from "../shell/archive";

interface Valued {
  value: string;
  onChange: (value: string) => void;
}

type TextProps = Omit<InputHTMLAttributes<HTMLInputElement>, keyof Valued> & Valued;

/** For names and notation, which a phone's keyboard must not correct. */
export function TextInput({ onChange, ...rest }: TextProps) {
  return (
    <input
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      {...rest}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function NameInput(props: TextProps) {
  const listId = useId();
  const prefix = props.value.trim();
  const { answer } = useLive("/api/players", prefix === "" ? null : { query: { prefix } });
  return (
    <>
      <TextInput {...props} list={listId} />
      <datalist id={listId}>
        {answer?.players.map(({ name, games }) => (
          <option key={name} value={name} label={counted(games, "game")} />
        ))}
      </datalist>
    </>
  );
}

/** Each option is a value and its title. */
export function Select(props: Valued & { name: string; options: string[][] }) {
  return (
    <select
      name={props.name}
      value={props.value}
      onChange={(event) => props.onChange(event.target.value)}
    >
      {props.options.map(([value, title]) => (
        <option key={value} value={value}>
          {title}
        </option>
      ))}
    </select>
  );
}

/** `none` is the title of choosing no kind, where that is allowed. */
export function KindSelect({ none, ...props }: Valued & { none?: string }) {
  const options = useArchive().kinds.map(({ name, title }) => [name, title]);
  return <Select {...props} name="game" options={none ? [["", none], ...options] : options} />;
}
