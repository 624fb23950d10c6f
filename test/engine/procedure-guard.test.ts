import { expect, test } from "vitest";
import { total } from "../../src/engine/dice.ts";
import { sum } from "../../src/engine/lists.ts";

const ROLLER = { by: 0, for: "luck" };

function* careful(bonus = 0, ...more: number[]) {
  const first = yield* total("1d6", ROLLER);
  return first.total + bonus + sum(more);
}

function* forgetful() {
  total("1d6", ROLLER);
  yield* careful();
}

test("a procedure that is started runs as written", () => {
  const procedure = careful(2, 10, 20);
  procedure.next();
  expect(procedure.next([3])).toEqual({ done: true, value: 35 });
});

test("one that is never started throws when the next is made, and is named", () => {
  expect(() => forgetful().next()).toThrow(
    /The procedure at src\/engine\/dice.ts:\d+ was made but never started/,
  );
});

test.fails("if no other is made, it fails the test at its end", () => {
  careful();
});
