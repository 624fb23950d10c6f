import { expect, test } from "vitest";
import { advance, dismiss, type Progress } from "../../src/web/tips/progress.ts";

const FRESH: Progress = { seen: [], showing: null };
const tips = (ids: string) => [...ids].map((id) => ({ id, text: id }));

/** The tip on show after each moment, which is the letters of the tips that are due and what is being asked. */
function shownAt(moments: Array<[string, string | null]>, progress = FRESH) {
  return moments.map(([due, step]) => {
    progress = advance(progress, tips(due), step);
    return progress.showing?.tip.id ?? "-";
  });
}

test("the first unseen tip that is due is shown, and each only once", () => {
  const moments = ["1", "2", "3"].map((step): [string, string] => ["abc", step]);
  expect(shownAt(moments, { seen: ["a"], showing: null })).toEqual(["b", "c", "-"]);
});

test("a tip is not pushed aside while the player is still deciding", () => {
  expect(
    shownAt([
      ["b", "1"],
      ["ab", "1"],
      ["a", "1"],
      ["a", "2"],
    ]),
  ).toEqual(["b", "b", "b", "a"]);
});

test("a tip about a passing event stays until the player has next acted", () => {
  expect(
    shownAt([
      ["a", null],
      ["", null],
      ["", "1"],
      ["", null],
    ]),
  ).toEqual(["a", "a", "a", "-"]);
});

test("a tip that missed its moment waits for the next", () => {
  expect(
    shownAt([
      ["ab", "1"],
      ["", "2"],
      ["ab", "3"],
    ]),
  ).toEqual(["a", "-", "b"]);
});

test("dismissing a tip makes way for the next, and then things settle", () => {
  const next = advance(dismiss(advance(FRESH, tips("ab"), "1")), tips("ab"), "1");
  expect([next.seen, next.showing?.tip.id]).toEqual([["a"], "b"]);
  expect(advance(next, tips("ab"), "1")).toBe(next);
});
