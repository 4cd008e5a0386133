import { expect, test } from "vitest";
import { linesAround, movesTo, nextAlternative, pathTo, settle } from "./cursor";
import { readPlace, writePlace } from "./link";
import { branchesAfter, firstOwnMove, follow, lineText, placeNamed, sizeFrom } from "./path";
import { searchOf } from "./query";
import { sceneAfter } from "./scene";
import { spellingOf, withDrawn } from "./shapes";
import type { Kind, MoveNode, Tree } from "./types";

const node = (played: string, changes = "", lines?: number[]): MoveNode => [
  played,
  0,
  0,
  changes,
  { lines },
];

// 1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) 2. Nf3
const tree = {
  first_half: 2,
  start: { pieces: "12P 50p 52p" },
  lines: [
    { before: 0, nodes: [node("e4", "12 28P"), node("e5", "52 36p", [1]), node("Nf3")] },
    { before: 1, nodes: [node("c5", "50 34p"), node("Nf3", "", [2]), node("d6")] },
    { before: 2, nodes: [node("c3")] },
  ],
} as Tree;
const placeOf = (link: string) => readPlace(tree, ["White", "Black"], new URLSearchParams(link));

test("a place is named by the line that holds its move", () => {
  expect(settle(tree, { line: 2, move: 2 })).toEqual({ line: 1, move: 2 });
  expect(settle(tree, { line: 9, move: 9 })).toEqual({ line: 0, move: 3 });
});

test("every place is found again by its moves and by its link", () => {
  for (const [line, { before, nodes }] of tree.lines.entries()) {
    for (let move = before + 1; move <= before + nodes.length; move++) {
      expect(follow(tree, movesTo(tree, { line, move }))).toEqual({ line, move });
      expect(placeOf(searchOf(writePlace({ line, move }, false))).cursor).toEqual({ line, move });
    }
  }
});

test("alternatives come round again", () => {
  expect(nextAlternative(tree, { line: 0, move: 2 })).toEqual({ line: 1, move: 2 });
  expect(nextAlternative(tree, { line: 1, move: 2 })).toEqual({ line: 0, move: 2 });
});

test("a link may count pairs or from the end, and says if there is no such move", () => {
  expect(["1b", "2W", "-1"].map((move) => placeOf(`move=${move}`).cursor.move)).toEqual([2, 3, 2]);
  expect(placeOf("move=7").fault).toBe("This game has no move “7”.");
});

test("a variation's board has its own moves, and not those that they replace", () => {
  const { pieces, marked } = sceneAfter(tree, pathTo(tree, { line: 1, move: 2 }));
  expect(Object.fromEntries(pieces)).toEqual({ 28: "P", 34: "p", 52: "p" });
  expect(marked).toEqual([50, 34]);
});

test("a link may name a place by its moves, with numbers or without", () => {
  expect(placeOf("at=1.e4 1... c5 2. c3").cursor).toEqual({ line: 2, move: 3 });
  expect(placeOf("at=start")).toMatchObject({ cursor: { line: 0, move: 0 }, fault: "" });
  expect(placeOf("at=e4 c").fault).toBe("This game has no line “e4 c”.");
});

test("a path goes on through a variation that repeats the last move, in moves of any words", () => {
  const lines = [
    { before: 0, nodes: [node("e2 e4", "", [1])] },
    { before: 0, nodes: [node("e2 e4"), node("d7 d5")] },
  ];
  const finished = { lines } as Tree;
  expect(follow(finished, ["e2 e4"])).toEqual({ line: 0, move: 1 });
  expect(branchesAfter(finished, [])).toHaveLength(1);
  expect(branchesAfter(finished, ["e2 e4"])).toEqual([{ line: 1, move: 2 }]);
  expect(firstOwnMove(finished, { line: 1, move: 1 })).toEqual({ line: 1, move: 2 });
  expect(placeNamed(finished, "1. e2 e4 d7 d5")).toEqual({ line: 1, move: 2 });
});

test("deleting a move takes what follows it, but not its alternatives", () => {
  const places = [
    { line: 0, move: 1 },
    { line: 0, move: 2 },
    { line: 1, move: 2 },
  ];
  expect(places.map((place) => sizeFrom(tree, place))).toEqual([7, 2, 4]);
});

test("a line lies within others, and is copied from the start to its end", () => {
  expect(linesAround(tree, 2)).toEqual([2, 1, 0]);
  expect(lineText(tree, { line: 1, move: 2 })).toBe("1. e4 c5 2. Nf3 d6");
  expect(lineText({ ...tree, first_half: 3 }, { line: 2, move: 3 })).toBe("1... e4 2. c5 c3");
});

test("a shape drawn again is rubbed out, unless in another colour", () => {
  const [green, red] = ["G", "R"].map((colour) => ({ colour, from: 0, to: 1 }));
  expect(withDrawn([green], green)).toEqual({ shapes: [], isRubbedOut: true });
  expect(withDrawn([green], red)).toEqual({ shapes: [red], isRubbedOut: false });
});

test("an arrow between numbered squares has a dash", () => {
  const kind = { cells: ["e2", "e4", "11", "15"].map((name) => ({ name })) } as Kind;
  const spelt = (from: number, to: number) => spellingOf(kind, { colour: "G", from, to });
  expect([spelt(0, 1), spelt(2, 3), spelt(2, 2)]).toEqual(["Ge2e4", "G11-15", "G11"]);
});
