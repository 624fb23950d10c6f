import { join } from "node:path";
import { expect, test } from "vitest";
import { listedRule } from "../../src/engine/own/own-rules.ts";
import { readCaseFile } from "../../src/formats/cases/case-file.ts";
import { rulesOfCase, runCase } from "../../src/formats/cases/run-case.ts";
import { readGameFile, SHIPPED } from "../../src/formats/libraries.ts";
import { Library } from "../../src/formats/library.ts";
import { definitionSchema } from "../../src/formats/own-rules.ts";
import { readSource } from "../../src/formats/reading/read.ts";

test.each([
  [
    "horrorclix",
    "feel-the-burn",
    "Once in a monster's preview phase, if the monster's number of victim tokens is at least 1 and the monster's number of clicks lost is at least 1, the monster's player may choose that the monster gives up 1 victim token and the monster heals 1 click.",
  ],
  [
    "brikwars",
    "dodgey",
    "When a unit is hit, if the unit has Dodgey, the hit is ranged and the hit is not a blast, the unit's player rolls 1d6. On 5 or more, the hit is avoided.",
  ],
  [
    "brikwars",
    "aura-of-kevlar",
    "Add 1 to a unit's Armor modifier, if the unit's body is minifig and the unit has at least 1 friendly unit within 12 inches of it (counting only a unit that has Aura of Kevlar; itself included).",
  ],
  ["heroclix", "toughness", "Damage dealt to a figure is reduced by 1, if the figure has Toughness."],
  [
    "dungeons",
    "toughness",
    "Reduce the damage that a target takes from a hit by 1, after its modifiers, if the target has Toughness and the value so far is at least 2.",
  ],
])("%s without its own %s passes that rule's cases with the declarative one", async (id, rule, english) => {
  const { library: shipped, source } = await readGameFile(
    join(import.meta.dirname, "rebuilt", `${id}-${rule}.yaml`),
    SHIPPED,
  );
  const stripped = { ...shipped.game, rules: shipped.game.rules.filter((each) => each.id !== rule) };
  const rebuilt = listedRule(stripped.form, readSource(source, definitionSchema(stripped)));
  const library = new Library(stripped).adding([rebuilt]);
  const file = join(import.meta.dirname, "../cases", id, `${rule}.yaml`);
  const cases = await readCaseFile(file, { ...SHIPPED, open: async () => library });
  const failures = (value) =>
    cases.flatMap((each) => runCase(each, rulesOfCase(each, { changes: [{ rule, value }] }).choices) ?? []);

  expect(failures(true)).toEqual([]);
  expect(failures(false)).not.toEqual([]);
  expect(rebuilt.summary).toBe(english);
});
