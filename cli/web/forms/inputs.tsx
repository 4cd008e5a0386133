import { useId } from "react";
import { useLive } from "../api/queries";
import { counted } from "../model/wording";
import { useArchive } from "../shell/archive";
import { TextInput, TextProps, Valued } from "./TextInput";

interface Suggestion {
  value: string;
  label?: string;
}

export function Suggesting({ options = [], ...props }: TextProps & { options?: Suggestion[] }) {
  const listId = useId();
  return (
    <>
      <TextInput {...props} list={listId} />
      <datalist id={listId}>
        {options.map((option) => (
          <option key={option.value} {...option} />
        ))}
      </datalist>
    </>
  );
}

const withCount = ({ name, games }: { name: string; games: number }) => ({
  value: name,
  label: counted(games, "game"),
});

export function NameInput(props: TextProps) {
  const prefix = props.value.trim();
  const { answer } = useLive("/api/players", prefix === "" ? null : { query: { prefix } });
  return <Suggesting {...props} options={answer?.players.map(withCount)} />;
}

export function CollectionInput(props: TextProps) {
  const { answer } = useLive("/api/collections", {});
  return <Suggesting {...props} options={answer?.collections.map(withCount)} />;
}

/** Each option is a value and its title. */
export function Select(
  props: Valued & { name: string; options: string[][]; "aria-label"?: string },
) {
  return (
    <select
      name={props.name}
      aria-label={props["aria-label"]}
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
