import { expect, test } from "vitest";
import { unknownName } from "../../src/engine/names.ts";

test.each([
  ["rnage", "range"],
  ["nmae", "name"],
  ["point", "points"],
])("%s is taken for a slip of %s", (typed, meant) => {
  expect(unknownName("field", typed, ["name", "points", "range"])).toContain(`Did you mean "${meant}"?`);
});
