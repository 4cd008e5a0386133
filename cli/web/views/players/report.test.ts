import { expect, test } from "vitest";
import { nameFor, spellingsIn } from "../../model/spellings";
import { narrowed } from "./conditions";
import { periodFor, periodText, ticksAround } from "./periods";

test("a condition is added, but never replaces another", () => {
  const filter = { name: ["Tal"], fault: ["mistake"] };
  expect(narrowed(filter, { outcome: "won" })).toEqual({ ...filter, outcome: ["won"] });
  expect(narrowed(filter, { fault: "mistake" })).toEqual(filter);
  expect(narrowed(filter, { fault: "blunder" })).toBeUndefined();
});

test("a name lists its spellings only if it asks for exact ones", () => {
  expect(spellingsIn(nameFor(["Tal,M", "a|=b|\\c"]))).toEqual(["Tal,M", "a|=b|\\c"]);
  expect(spellingsIn("Tal")).toBeNull();
});

test("the period suits the span of the games", () => {
  const periodOf = (...keys: string[]) => periodFor(keys.map((key) => ({ key, games: 1 })));
  expect(periodOf("2024-01", "2024-02")).toBe("day");
  expect(periodOf("2023-01", "2024-02")).toBe("month");
  expect(periodOf("2010-01", "2024-02")).toBe("year");
  expect(periodOf("?", "2024-02")).toBe("year");
  expect(["1858", "2024-03", "2024-03-09"].map(periodText)).toEqual([
    "1858",
    "Mar 2024",
    "9 Mar 2024",
  ]);
});

test("the scale encloses even a rating that never changed", () => {
  expect(ticksAround([1500])).toEqual([1490, 1500, 1510]);
  expect(ticksAround([2612, 2790])).toEqual([2600, 2650, 2700, 2750, 2800]);
});
