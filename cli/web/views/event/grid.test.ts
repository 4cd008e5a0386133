import { expect, test } from "vitest";
import { gridOf, looksLikeASwiss, pointsText, Row } from "./grid";

const game = (id: number, round: string, colour: string, points: number | null, played = true) => ({
  id,
  round,
  colour,
  points,
  played,
  opponent: "Ash" as string | null,
});

// The first two share a name.
const rows: Row[] = [
  {
    rank: 1,
    name: "Ash",
    against: [game(1, "2.1", "white", 1, false), game(2, "10.1", "black", 0.5)],
  },
  {
    rank: 2,
    name: "Ash",
    against: [game(1, "2.1", "black", 0, false), { ...game(3, "10", "white", 1), opponent: null }],
  },
  { rank: 3, name: "Elm", against: [game(2, "10.1", "white", 0.5)] },
];

function textsOf(isSwiss: boolean) {
  const { headings, cells } = gridOf(rows, isSwiss);
  return [headings, ...cells.map((row) => row.map((cell) => cell?.map(({ text }) => text).join()))];
}

test("all-play-all has a column for each opponent", () => {
  expect(textsOf(false)).toEqual([
    ["1", "2", "3", "Bye"],
    [undefined, "+", "½", ""],
    ["−", undefined, "", "1"],
    ["½", "", undefined, ""],
  ]);
});

test("a Swiss has a column for each round", () => {
  expect(textsOf(true)).toEqual([
    ["2", "10"],
    ["2w+", "3b½"],
    ["1b−", "bye 1"],
    ["", "1w½"],
  ]);
});

test("halves are written as players write them", () => {
  expect([0, 0.5, 7.5, 7.25].map(pointsText)).toEqual(["0", "½", "7½", "7.25"]);
});

test("a small field with no bye is taken for a round robin", () => {
  const field = (size: number) => Array.from({ length: size }, () => rows[0]);
  expect(looksLikeASwiss({ is_swiss: true, standings: field(10) })).toBe(false);
  expect(looksLikeASwiss({ is_swiss: true, standings: field(11) })).toBe(true);
  expect(looksLikeASwiss({ is_swiss: false, standings: field(11) })).toBe(false);
  expect(looksLikeASwiss({ is_swiss: true, standings: rows })).toBe(true);
});
