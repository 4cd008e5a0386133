import { FormEvent, useState } from "react";
import { useDraft } from "../forms/useDraft";
import { urlOf } from "../model/query";
import type { Kind } from "../model/types";
import { useKind } from "../shell/archive";
import { useAddress, visit } from "../ui/address";
import { conditionText, FilterField } from "./fields";
import { FILTER_FIELDS } from "./fields.generated";
import { FilterInput } from "./FilterInput";
import { inSections } from "./sections";

const COMMON = ["name", "opening", "game", "result"];

interface Props {
  /** The filters that the view sets in its own way. */
  except?: string[];
  /** If the view is of one kind of game. */
  kind?: Kind;
  /** The filters that are shown before the user asks for more. */
  common?: string[];
}

/** Edits the filters of the present address. */
export function Filters({ except = [], common = COMMON, ...props }: Props) {
  const { pathname, searchParams } = useAddress();
  const kind = useKind(props.kind?.name ?? searchParams.get("game"));
  const fields = FILTER_FIELDS.filter(({ key }) => !except.includes(key));
  const applied = new URLSearchParams(
    [...searchParams].filter(([key]) => fields.some((field) => field.key === key)),
  ).toString();
  const [draftText, setDraftText] = useDraft(applied);
  const draft = new URLSearchParams(draftText);
  const [showsAll, setShowsAll] = useState(false);

  function apply(chosen: URLSearchParams) {
    // A pattern is of one kind of game: the one whose patterns were suggested.
    if (chosen.get("pattern")?.trim() && !chosen.get("game") && !searchParams.has("game"))
      chosen.set("game", kind.name);
    const values = fields.map(
      ({ key }) => [key, chosen.getAll(key).map((text) => text.trim())] as const,
    );
    visit(urlOf(pathname, { ...Object.fromEntries(values), offset: null }, searchParams));
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    apply(draft);
  }
  function draftWith(key: string, slot: number, value: string) {
    const values = draft.getAll(key);
    values[slot] = value;
    const changed = new URLSearchParams(draft);
    changed.delete(key);
    values.forEach((each) => changed.append(key, each));
    return changed;
  }
  function inputsOf(field: FilterField) {
    const { key, label, isRepeated } = field;
    const values = draft.getAll(key);
    const hasSpare =
      values.length === 0 ? showsAll || common.includes(key) : showsAll && isRepeated;
    const slots = hasSpare && !values.includes("") ? [...values, ""] : values;
    return slots.map((value, slot) => (
      <FilterInput
        key={`${key} ${slot}`}
        field={field}
        kind={kind}
        label={slot === 0 ? label : `And ${label.toLowerCase()}`}
        value={value}
        onType={(text) => setDraftText(draftWith(key, slot, text).toString())}
        onChoose={(text) => apply(draftWith(key, slot, text))}
      />
    ));
  }

  const isFirst = ({ key }: FilterField) => !showsAll || common.includes(key);
  return (
    <form className="filters" role="search" aria-label="Filters" onSubmit={submit}>
      {fields.filter(isFirst).flatMap(inputsOf)}
      {inSections(fields.filter((field) => !isFirst(field))).map(
        ([title, own]) =>
          own.length > 0 && (
            <div key={title} className="filters" role="group" aria-label={title}>
              <h3>{title}</h3>
              {own.flatMap(inputsOf)}
            </div>
          ),
      )}
      <div className="row">
        <button className="primary">Filter</button>
        <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Fewer" : "More"}
        </button>
        {applied !== "" && (
          <button type="button" onClick={() => apply(new URLSearchParams())}>
            Clear
          </button>
        )}
      </div>
    </form>
  );
}

/** The filters, folded away, for views whose main matter is a board. */
export function FoldedFilters({ except, kind }: { except: string[]; kind: Kind }) {
  const { searchParams } = useAddress();
  const given = FILTER_FIELDS.filter(({ key }) => !except.includes(key)).flatMap((field) =>
    searchParams.getAll(field.key).map((value) => conditionText(field, value, kind)),
  );
  return (
    <details className="card folded-filters">
      <summary>
        Filters{" "}
        <span className={given.length > 0 ? "given" : "faint"}>{given.join(" · ") || "None"}</span>
      </summary>
      <Filters except={except} kind={kind} />
    </details>
  );
}
