import { expect, test } from "vitest";
import { highest, indexOfRepeat } from "../../src/engine/lists.ts";
import { rollForOrder, rollOff } from "../../src/engine/roll-off.ts";

/** The result, and who was asked to roll: "2+" is seat 2, settling a tie. */
function settled(settle, seats: number[], scores: number[]) {
  const asked: string[] = [];
  const procedure = settle(seats, function* (seat, again) {
    return yield `${seat}${again ? "+" : ""}`;
  });
  let next = procedure.next();
  for (; !next.done; next = procedure.next(scores[asked.length - 1])) asked.push(next.value);
  return [next.value, asked.join(" ")];
}

test("only those who tie for the highest roll go on rolling for first place", () => {
  expect(settled(rollOff, [0, 1, 2, 3], [2, 9, 2, 9, 4, 4, 3, 5])).toEqual([3, "0 1 2 3 1+ 3+ 1+ 3+"]);
  expect(settled(rollOff, [2], [])).toEqual([2, ""]);
});

test("for a whole order, every tie is rolled off, the highest first", () => {
  expect(settled(rollForOrder, [0, 1, 2, 3, 4], [2, 9, 2, 9, 5, 1, 3, 12, 6])).toEqual([
    [3, 1, 4, 0, 2],
    "0 1 2 3 4 1+ 3+ 0+ 2+",
  ]);
});

test("the highest keep their order, however low they rate", () => {
  expect(highest(["bb", "a", "cc"], (word) => word.length)).toEqual(["bb", "cc"]);
  expect(highest([1, 2], () => -Infinity)).toEqual([1, 2]);
  expect(highest([], Number)).toEqual([]);
});

test("a repeat is found where it comes for the second time", () => {
  expect([indexOfRepeat([..."abcba"]), indexOfRepeat([..."abc"])]).toEqual([3, -1]);
});
