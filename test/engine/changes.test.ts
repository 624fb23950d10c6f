import fc from "fast-check";
import jsonPatch from "fast-json-patch";
import { expect, test } from "vitest";
import { changesTo, patched } from "../../src/engine/record/changes.ts";

/** Few keys and values, so that two of them have much in common. */
const { fields } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, 0, 1, "a", true), tie("list"), tie("fields")),
  list: fc.array(tie("value"), { maxLength: 4 }),
  fields: fc.dictionary(fc.constantFrom("a", "b", "7", "c/~1", "valueOf"), tie("value"), {
    noNullPrototype: true,
  }),
}));

function frozen(data) {
  if (typeof data === "object" && data !== null) Object.values(Object.freeze(data)).forEach(frozen);
  return data;
}

test("a patch leads from any version to any other, here and in the library, and changes neither", () => {
  fc.assert(
    fc.property(fields, fields, (earlier, later) => {
      const { patch, version } = changesTo(frozen(earlier), frozen(later));
      expect(JSON.stringify(version)).toBe(JSON.stringify(later));
      expect(patched(earlier, frozen(patch))).toEqual(later);
      expect(
        jsonPatch.applyPatch(structuredClone(earlier), structuredClone(patch), true).newDocument,
      ).toEqual(later);
      expect(patch).toHaveLength(jsonPatch.compare(earlier, later).length);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a version shares with the one before what is the same, and nothing with the data it was made from", () => {
  const earlier = { map: [[1], [2]], pieces: [{ at: 1 }] };
  const live = { map: [[1], [2]], pieces: [{ at: 2 }, { at: 3 }], gone: undefined };
  const { version, patch } = changesTo(earlier, live);
  live.pieces[1].at = 4;
  expect(version).toEqual({ map: [[1], [2]], pieces: [{ at: 2 }, { at: 3 }] });
  expect(version.map).toBe(earlier.map);
  expect(patched(earlier, patch).map).toBe(earlier.map);
});
