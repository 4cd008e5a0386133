import type { FilterField } from "./fields";

const SECTIONS = {
  Players: "name white black player colour outcome",
  Ratings: "elo white-elo black-elo opponent-elo",
  "The game": "game result since until speed length moves",
  "On the board": "opening eco line reached pattern either-side variations",
  "Notes and analysis": "text evaluated unevaluated fault stage",
};

/** The fields under their titles. Any that has no section of its own comes last. */
export function inSections(fields: FilterField[]): [title: string, fields: FilterField[]][] {
  const titleOf = ({ key }: FilterField) =>
    Object.entries(SECTIONS).find(([, keys]) => keys.split(" ").includes(key))?.[0] ?? "Other";
  return [...Object.keys(SECTIONS), "Other"].map((title) => [
    title,
    fields.filter((field) => titleOf(field) === title),
  ]);
}
