import { useState } from "react";
import { LABELS } from "../../api/labels";
import { Field } from "../../forms/Field";
import { KindSelect, Select } from "../../forms/inputs";
import { TextInput, Valued } from "../../forms/TextInput";
import type { ImportOptions } from "./jobs";

const ENCODINGS = [
  ["", "UTF-8"],
  ["windows-1252", "Western European (Latin-1)"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1257", "Baltic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["iso-8859-2", "Central European (Latin-2)"],
  ["koi8-r", "Cyrillic (KOI8-R)"],
  ["cp850", "Western European (DOS)"],
  ["cp852", "Central European (DOS)"],
  ["cp866", "Cyrillic (DOS)"],
  ["macintosh", "Western European (old Mac)"],
  ["gb18030", "Chinese, simplified"],
  ["big5", "Chinese, traditional"],
  ["cp932", "Japanese (Shift JIS)"],
  ["cp949", "Korean"],
  ["utf-16le", "UTF-16"],
  ["utf-16be", "UTF-16, big-endian"],
];

const LANGUAGES = "ca cs da de es et fi fr hr hu is it nl no pl pt ro ru sk sl sv tr uk".split(" ");
const languageNames = new Intl.DisplayNames("en", { type: "language" });

/** "Read as Cyrillic, with German piece letters", or nothing for the usual way. */
export function optionsText({ encoding, pieces }: ImportOptions): string {
  const letters = LANGUAGES.includes(pieces) ? languageNames.of(pieces) : pieces;
  const parts = [
    encoding && `as ${ENCODINGS.find(([name]) => name === encoding)?.[1]}`,
    pieces && `with ${letters} piece letters`,
  ].filter(Boolean);
  return parts.length > 0 ? `Read ${parts.join(", ")}` : "";
}

const OTHER = "other";
const LANGUAGE_OPTIONS = [
  ["", "English"],
  ...LANGUAGES.map((code) => [code, languageNames.of(code) ?? code]).sort((a, b) =>
    a[1].localeCompare(b[1]),
  ),
  [OTHER, "Other letters…"],
];

/** A language, or five letters, which count once they are all there. */
function PiecesField({ value, onChange }: Valued) {
  const isOwn = value !== "" && !LANGUAGES.includes(value);
  const [letters, setLetters] = useState(isOwn ? value : undefined);
  function choose(code: string) {
    setLetters(code === OTHER ? "" : undefined);
    onChange(code === OTHER ? "" : code);
  }
  function type(text: string) {
    setLetters(text);
    onChange(text.length === 5 ? text : "");
  }
  return (
    <>
      <Field label={LABELS.pieces}>
        <Select
          name="pieces"
          options={LANGUAGE_OPTIONS}
          value={letters === undefined ? value : OTHER}
          onChange={choose}
        />
      </Field>
      {letters !== undefined && (
        <Field label="The letters for K, Q, R, B and N">
          <TextInput
            name="letters"
            required
            minLength={5}
            maxLength={5}
            value={letters}
            onChange={type}
          />
        </Field>
      )}
    </>
  );
}

interface Props {
  options: ImportOptions;
  onChange: (options: ImportOptions) => void;
  /** Pasted text has none. */
  hasEncoding?: boolean;
}

export function OptionFields({ options, onChange, hasEncoding = true }: Props) {
  const inputOf = (name: keyof ImportOptions) => ({
    name,
    value: options[name],
    onChange: (value: string) => onChange({ ...options, [name]: value }),
  });
  return (
    <div className="options">
      {hasEncoding && (
        <Field label="Encoding">
          <Select {...inputOf("encoding")} options={ENCODINGS} />
        </Field>
      )}
      <PiecesField {...inputOf("pieces")} />
      <Field label="Game">
        <KindSelect {...inputOf("game")} none="As the file says" />
      </Field>
    </div>
  );
}
