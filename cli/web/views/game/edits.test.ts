import { expect, test } from "vitest";
import type { Tree } from "../../model/types";
import { boxesFor, requestFor } from "./notes/comments";
import { isFromStart } from "./typedMoves";
import { Undoing } from "./undoing";

test("undoing again goes further back, and past what was undone before", () => {
  const undoing = new Undoing();
  undoing.noteEdit(2, 3, ["a"]);
  undoing.noteEdit(3, 4, ["b"]);
  undoing.noteUndo(3, 5);
  undoing.noteEdit(5, 6, ["c"]);
  expect(undoing.stepBack(6)).toEqual({ version: 5, path: ["c"] });
  undoing.noteUndo(5, 7);
  expect(undoing.stepBack(7)).toEqual({ version: 2, path: ["a"] });
});

test("another's edit has no path, and the first version cannot be undone", () => {
  expect([2, 1].map((version) => new Undoing().stepBack(version))).toEqual([
    { version: 1 },
    undefined,
  ]);
});

test.each([
  ["reworded", ["old", "theirs"], "old", "new ", { drop_comment: ["old"], comment: "new" }],
  ["emptied", ["old"], "old", "", { drop_comment: ["old"] }],
  ["whose old words someone replaced", ["theirs"], "old", "new", { comment: "new" }],
  ["that is saved already", ["new words"], "old", "new  words\n", null],
])("a comment %s", (_, comments, was, text, request) => {
  expect(requestFor(comments, { was, text })).toEqual(request);
});

test("a draft keeps its box when its comment goes", () => {
  const texts = boxesFor(["theirs"], [{ was: "old", text: "mine" }]).map(({ text }) => text);
  expect(texts).toEqual(["theirs", "mine"]);
});

test("pasted text is from the start only if it has the first move's number", () => {
  const texts = ["1. e4", "1.e4", "1... c5", "1. ... c5", "12. e4", "e4", "1-5"];
  const fromStart = texts.filter((text) => isFromStart({ first_half: 2 } as Tree, text));
  expect(fromStart).toEqual(["1. e4", "1.e4"]);
});
