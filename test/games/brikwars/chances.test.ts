import { expect, test } from "vitest";
import { chanceOfAtLeast } from "../../../src/games/brikwars/terms/chances.ts";
import { d, flat, parseDice } from "../../../src/games/brikwars/terms/dice-sum.ts";

test.each([
  ["1d6 needs a 3", d(1, 6), 0, 3, 4 / 6],
  ["a 1 fails whatever is added", d(1, 6, 5), 0, 2, 5 / 6],
  ["a 6 always makes 7", d(1, 6), 0, 7, 1 / 6],
  ["9 takes a 6 and then a 3", d(1, 6), 0, 9, (1 / 6) * (4 / 6)],
  ["14 takes two 6s and then a 2", d(1, 6), 0, 14, (1 / 36) * (5 / 6)],
  ["a d10 earns a d6", d(1, 10), 0, 15, (1 / 10) * (2 / 6)],
  ["an extra die fails only with the other", d(1, 6), 1, 2, 35 / 36],
  ["a flat figure is certain", flat(4), 0, 4, 1],
])("%s", (_name, dice, extra, target, chance) => {
  expect(chanceOfAtLeast(dice, extra, target)).toBeCloseTo(chance, 9);
});

test("dice are read as players write them", () => {
  expect(["4", "D8", "1d6 + 2", "2d+2", "1d6–2"].map(parseDice)).toEqual([
    flat(4),
    d(1, 8),
    d(1, 6, 2),
    d(2, 6, 2),
    d(1, 6, -2),
  ]);
  expect(["", "0d6", "1d7", "six"].map(parseDice).filter(Boolean)).toEqual([]);
});
