import type { InputHTMLAttributes } from "react";

export interface Valued {
  value: string;
  onChange: (value: string) => void;
}

export type TextProps = Omit<InputHTMLAttributes<HTMLInputElement>, keyof Valued> & Valued;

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
