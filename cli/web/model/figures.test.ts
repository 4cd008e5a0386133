import { expect, test } from "vitest";
import { sharesOf, sumOf } from "./tally";
import type { Tally } from "./types";
import { clockText, dateOf, moveNumber, outcomeText, ratingsText } from "./wording";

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
  expect(outcomeText("1-0", CHECKERS)).toBe("Black won");
  expect(outcomeText("1-0", ["White", "Black"])).toBe("1–0");
});

test("a player's wins are counted with either colour", () => {
  const shares = sharesOf(tally).map(({ title, share }) => `${title} ${share}`);
  expect(shares).toEqual(["won 0.25", "drawn 0.25", "lost 0.25", "unfinished 0.25"]);
});

test("a sum leaves unfinished games out of its score, and unrated ones out of its mean", () => {
  const sum = sumOf([tally, { ...tally, points: 3, rated: 3, elo_sum: 14400 }]);
  expect(sum).toMatchObject({ games: 8, score: 0.75, score_of: "Ash", elo: 2300 });
});

test("a lone rating says whose it is", () => {
  expect(ratingsText({ WhiteElo: "?", BlackElo: "1900" })).toBe("B 1900");
});

test("moves are numbered from the start that the game has", () => {
  expect([moveNumber(21, 1), moveNumber(21, 2), moveNumber(null, 2)]).toEqual(["10…", "11.", "2."]);
});

test("a clock shows hours only when it has them", () => {
  expect([59.9, 3599, 3600].map(clockText)).toEqual(["0:59", "59:59", "1:00:00"]);
});

test("an unknown date gives way to the one in UTC", () => {
  expect(dateOf({ Date: "????.??.??", UTCDate: "2019.03.07" })).toBe("2019.03.07");
  expect(dateOf({ Date: "2018.??.??", UTCDate: "2019.03.07" })).toBe("2018");
});
