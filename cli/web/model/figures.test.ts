import { expect, test } from "vitest";
import { scoredForFirst, sharesOf } from "./tally";
import type { Tally } from "./types";
import { clockText, moveNumber, outcomeText, strengthsText, withSigns } from "./wording";

const CHECKERS = ["Black", "White"];
const results = { "1-0": 2, "1/2-1/2": 1, "0-1": 0, "*": 1 };
const tally: Tally = {
  games: 4,
  results,
  points: 1.5,
  score: 0.5,
  score_of: "Ash",
  elo: 2000,
  rated: 1,
  elo_sum: 4000,
};

test("the first mover's wins have that side's name and colour", () => {
  expect(sharesOf(tally, CHECKERS)[0]).toEqual({ title: "Black won", look: "dark", share: 0.5 });
  const scored = scoredForFirst({ ...tally, score_of: "White" }, CHECKERS);
  expect(scored).toMatchObject({ score: 2.5 / 3, score_of: "Black" });
  expect(scoredForFirst(tally, CHECKERS)).toEqual(tally);
});

test("a result is written as the game's players write it", () => {
  const draughts = { results: ["2-0", "1-1", "0-2"] };
  expect(["1/2-1/2", "0-0"].map((result) => outcomeText(result, draughts))).toEqual(["1–1", "0–0"]);
});

test("a player's wins are counted with either colour", () => {
  const shares = sharesOf({ ...tally, won: 1, drawn: 1, lost: 1 }, CHECKERS).map(
    ({ title, share }) => `${title} ${share}`,
  );
  expect(shares).toEqual(["won 0.25", "drawn 0.25", "lost 0.25", "unfinished 0.25"]);
});

test("a lone rating says whose it is", () => {
  expect(strengthsText(["", "1900"])).toBe("? – 1900");
});

test("moves are numbered from the start that the game has", () => {
  expect([moveNumber(21, 1), moveNumber(21, 2), moveNumber(null, 2)]).toEqual(["10…", "11.", "2."]);
});

test("a clock shows hours only when it has them", () => {
  expect([59.9, 3599, 3600].map(clockText)).toEqual(["0:59", "59:59", "1:00:00"]);
});

test("a judgement of the position stands apart from its move", () => {
  expect([withSigns("Nf3", ["+="]), withSigns("Nf3+", ["!", "="])]).toEqual(["Nf3 +=", "Nf3+! ="]);
});
