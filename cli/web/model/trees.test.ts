import { expect, test } from "vitest";
import { requestFor } from "../views/game/useRecorder";
import { follow, movesTo, nextAlternative, pathTo, settle } from "./cursor";
import { readPlace, writePlace } from "./link";
import { sceneAfter } from "./scene";
import type { MoveNode, Tree } from "./types";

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
      expect(placeOf(writePlace({ line, move }, false)).cursor).toEqual({ line, move });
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

test.each([
  ["e4 c5", null],
  ["e4 e5 Nf3 Nc6", ["moves", { moves: ["Nc6"] }]],
  ["e4 e6 d4", ["annotate", { move: 2, variation: "e6 d4" }]],
  ["e4 c5 c3 d5", ["annotate", { in_line: 2, move: 3, continue: "d5" }]],
])("of %s, only what is new is written", (moves, request) => {
  expect(requestFor(tree, moves.split(" "))).toEqual(request);
});
