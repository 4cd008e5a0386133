import { expect, test } from "vitest";
import { playedAt } from "../model/cursor";
import { placementOf } from "../model/scene";
import type { Kind, More, MoveNode, Tree } from "../model/types";
import { Drill, isTyped, motionOf, moverOf, replyAfter, turnAfter, withLearnt } from "./drill";
import { blindGuesses } from "./guesses";

const figure = (letter: string) => [letter, { name: letter, dark: letter > "Z" }];
const kind = {
  cells: [{ ground: "tray" }, ...Array.from({ length: 5 }, () => ({ ground: "light" }))],
  pieces: Object.fromEntries([..."PQNp"].map(figure)) as Kind["pieces"],
} as Kind;
const node = (played: string, more: More = {}, changes = "1 2P"): MoveNode => [
  played,
  0,
  0,
  changes,
  more,
];
const oneMove = (pieces: string, changes: string, more?: More) =>
  ({
    first_half: null,
    start: { pieces },
    lines: [{ before: 0, nodes: [node("it", more, changes)] }],
  }) as Tree;
const FIRST = { line: 0, move: 1 };

// 1. e4 (1. f3?) (1. d4) 1... e5 (1... c5? 2. c3) 2. Nf3
const tree = {
  first_half: 2,
  start: { pieces: "1P" },
  lines: [
    { before: 0, nodes: [node("e4", { lines: [1, 2] }), node("e5", { lines: [3] }), node("Nf3")] },
    { before: 0, nodes: [node("f3", { glyphs: ["?"] })] },
    { before: 0, nodes: [node("d4")] },
    { before: 1, nodes: [node("c5", { glyphs: ["?"] }), node("c3")] },
  ],
} as Tree;
const drill: Drill = { tree, kind, side: 0, hasVariations: true };
const answersOf = (each: Drill, path: string[]) =>
  turnAfter(each, path).answers.map((place) => playedAt(tree, place));

test("a repertoire takes any of its sound moves, and a game only the one that was played", () => {
  expect(answersOf(drill, [])).toEqual(["e4", "d4"]);
  expect(answersOf({ ...drill, hasVariations: false }, [])).toEqual(["e4"]);
});

test("each of the other side's replies is met once, and then it is over", () => {
  const once = withLearnt(drill, ["e4", "e5", "Nf3"], new Set());
  expect([replyAfter(drill, ["e4"], new Set()), replyAfter(drill, ["e4"], once)]).toEqual([
    "e5",
    "c5",
  ]);
  expect(once.has("start")).toBe(false);
  expect(withLearnt(drill, ["e4", "c5", "c3"], once).has("start")).toBe(true);
});

test.each([
  ["a capture towards a lower cell", "1p 4P", "1P 4", undefined, [4, 1]],
  ["a capture by a piece that enters", "0PP 3p", "0Pp 3P", undefined, [0, 3]],
  ["a jump", "1p 2p 5P", "2 3P 5", [5, 3], [5, 3]],
])("the cells of %s are known without rules", (_, pieces, changes, marked, [from, to]) => {
  expect(motionOf(oneMove(pieces, changes, { marked }), kind, FIRST)).toEqual({
    from,
    to,
    letter: "P",
    becomes: "",
  });
});

test("where the sides do not take turns, the piece says whose move it is", () => {
  expect(moverOf(oneMove("0Pp", "0P 2p"), kind, FIRST)).toBe(1);
});

test("a promotion's piece must be found too", () => {
  const guesses = blindGuesses(oneMove("1P", "1 2N"), kind, [FIRST], placementOf("1P"));
  const offered = guesses.filter(({ cells }) => cells[1] === 2);
  expect(offered.map(({ move, answer }) => [move, answer])).toEqual([
    ["Q", undefined],
    ["N", "it"],
  ]);
});

test("a typed move needs no number or signs, but keeps its squares apart", () => {
  expect([isTyped("Nxf7+", "6. Nf7!"), isTyped("O-O", "0-0"), isTyped("e8=Q", "e8Q")]).toEqual([
    true,
    true,
    true,
  ]);
  expect([isTyped("Bxc4", "bxc4"), isTyped("O-O-O", "O-O")]).toEqual([false, false]);
});
