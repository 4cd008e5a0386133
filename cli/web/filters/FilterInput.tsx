import type { ReactNode } from "react";
import { Check, Field } from "../forms/Field";
import { CollectionInput, KindSelect, NameInput, Select, Suggesting } from "../forms/inputs";
import { TextInput } from "../forms/TextInput";
import type { Kind } from "../model/types";
import { choicesOf, FilterField } from "./fields";
import { OpeningInput } from "./OpeningInput";

interface Props {
  field: FilterField;
  /** Whose patterns are suggested, and whose results are offered. */
  kind: Kind;
  label: string;
  value: string;
  onType: (value: string) => void;
  /** A choice needs no confirming, and takes effect at once. */
  onChoose: (value: string) => void;
}

export function FilterInput({ field, kind, label, value, onType, onChoose }: Props) {
  if (field.value === "") {
    const onChange = (isOn: boolean) => onChoose(isOn ? "true" : "");
    return <Check label={label} isOn={value === "true"} onChange={onChange} />;
  }
  const typed = { name: field.key, placeholder: field.example, value, onChange: onType };
  const chosen = { name: field.key, value, onChange: onChoose };
  const choices = choicesOf(field, kind);
  // An address may hold a value that is not offered, and it must not look like "Any".
  if (choices.length > 0 && value && !choices.some(([each]) => each === value))
    choices.push([value, value]);
  const patterns = kind.patterns.map(({ name, meaning }) => ({ value: name, label: meaning }));
  const byKey: Record<string, ReactNode> = {
    collection: <CollectionInput {...typed} />,
    game: <KindSelect {...chosen} none="Any" />,
    opening: <OpeningInput {...typed} />,
    pattern: <Suggesting {...typed} options={patterns} />,
  };
  const Typed = field.value === "NAME" ? NameInput : TextInput;
  const usual =
    choices.length > 0 ? (
      <Select {...chosen} options={[["", "Any"], ...choices]} />
    ) : (
      <Typed {...typed} />
    );
  return <Field label={label}>{byKey[field.key] ?? usual}</Field>;
}
