import type { ReactNode } from "react";
import { Check, Field } from "../forms/Field";
import { CollectionInput, KindSelect, NameInput, Select } from "../forms/inputs";
import { TextInput } from "../forms/TextInput";
import { resultText } from "../model/wording";
import type { FilterField } from "./fields";

const RESULTS = [
  ["", "Any"],
  ...["1-0", "1/2-1/2", "0-1"].map((result) => [result, resultText(result)]),
  ["*", "Unfinished"],
];

interface Props {
  field: FilterField;
  label: string;
  value: string;
  onType: (value: string) => void;
  /** A choice needs no confirming, and takes effect at once. */
  onChoose: (value: string) => void;
}

export function FilterInput({ field, label, value, onType, onChoose }: Props) {
  if (field.value === "") {
    const onChange = (isOn: boolean) => onChoose(isOn ? "true" : "");
    return <Check label={label} isOn={value === "true"} onChange={onChange} />;
  }
  const typed = { name: field.key, placeholder: field.example, value, onChange: onType };
  const chosen = { value, onChange: onChoose };
  const inputs: Record<string, ReactNode> = {
    NAME: field.key === "collection" ? <CollectionInput {...typed} /> : <NameInput {...typed} />,
    GAME: <KindSelect {...chosen} none="Any" />,
    R: <Select {...chosen} name={field.key} options={RESULTS} />,
  };
  return <Field label={label}>{inputs[field.value] ?? <TextInput {...typed} />}</Field>;
}
