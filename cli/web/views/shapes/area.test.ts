import { expect, test } from "vitest";
import { placementOf } from "../../model/scene";
import { areaBetween, areaFromText, rowsOf, textOfArea } from "./area";

const pieces = placementOf("0b 6w 7? 24b");

test("an area in the middle is just its points", () => {
  expect(rowsOf(areaBetween({ x: 3, y: 2 }, { x: 1, y: 1 }), pieces, 5)).toBe("w?./...");
});

test("an area at an edge keeps to it", () => {
  expect(rowsOf(areaBetween({ x: 0, y: 0 }, { x: 1, y: 1 }), pieces, 5)).toBe("###/#b./#.w");
  expect(rowsOf(areaBetween({ x: 4, y: 4 }, { x: 4, y: 4 }), pieces, 5)).toBe("b#/##");
});

test("an address holds an area, if that is on the board", () => {
  const area = areaBetween({ x: 4, y: 0 }, { x: 2, y: 3 });
  expect(areaFromText(textOfArea(area), 5)).toEqual(area);
  for (const text of [null, "", "1-2-3", "0-0-5-1", "a-0-1-1"])
    expect(areaFromText(text, 5)).toBeNull();
});
