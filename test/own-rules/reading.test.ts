import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError } from "../../src/engine/errors.ts";
import { listedRule } from "../../src/engine/own/own-rules.ts";
import { pickOne, stream } from "../../src/engine/random.ts";
import { readGameFile, SHIPPED } from "../../src/formats/libraries.ts";
import { readSource } from "../../src/formats/reading/read.ts";
import { unpackExamples } from "../docs/pages.ts";
import { refusalOf, scratch, write } from "../formats/support.ts";

async function read(file, kind = "rules") {
  const { library, source } = await readGameFile(file, SHIPPED);
  return { library, value: readSource(source, library.schemaOf(kind)) };
}

async function englishOf(file) {
  const { library, value } = await read(file);
  return listedRule(library.game.form, value).summary;
}

const rule = (lines) => write("rule.yaml", `version: 1\ngame: heroclix\nname: Mine\n${lines}\n`);

test.each([
  ["when: atack\ndo: {add: 1}", 'rule.yaml:4: when: There is no occasion "atack". Did you mean "attack"?'],
  ["do: {add: 1}", 'This needs the field "when".'],
  ["when: attack", 'This needs the field "do", with add, subtract,'],
  ["when: attack\ndo: add", 'This needs an amount, as in "add: 1".'],
  [
    "when: attack\ndo:\n  add: process.exit()",
    'rule.yaml:6: do.add: This must be a whole number from 0 to 100, not "process.exit()".',
  ],
  ["when: attack\ndo: {heal: 1}", 'There is no effect in attack called "heal".'],
  ["when: attack\nroll: 1d6\ndo: {add: 1}", "rule.yaml:5: roll: Nothing is rolled or chosen for attack"],
  [
    "when: attack\nif:\n  figure:\n    wonds: 1\ndo: {add: 1}",
    'rule.yaml:7: if.figure.wonds: There is no fact "wonds". Did you mean "wounds"?',
  ],
  ["when: attack\nif: {figure: {constructor: 1}}\ndo: {add: 1}", 'There is no fact "constructor".'],
  ["when: attack\nif: {figure: {has: tuffness}}\ndo: {add: 1}", 'Did you mean "toughness"?'],
  [
    "when: attack\nif: {figure: {size: {at-least: giant}}}\ndo: {add: 1}",
    'There is no comparison "at-least".',
  ],
  ["when: attack\nif: {figure: }\ndo: {add: 1}", "if.figure: This must not be empty."],
  ["when: attack\nif: {figure: {wounds: }}\ndo: {add: 1}", "if.figure.wounds: This must not be empty."],
  ["when: attack\nif: {figure: {near: {within: 2}}}\ndo: {add: 1}", 'This needs the field "side"'],
  ["when: attack\nreaches: {side: friend}\ndo: {add: 1}", "Only a figure's own power reaches."],
  ["when: stands-firm\ndo: {add: 1}", "There is nothing to add to stands-firm"],
  ["when: turn-begins\nroll: 1000d6\ndo: {heal: 1}", "up to 4 of them, with 2 to 20 sides"],
  ["when: turn-begins\nroll: {dice: 1d6, at-least: 7}\ndo: {heal: 1}", "from 1 to 6"],
  ["when: turn-begins\ndo: {heal: roll}", "The rule has no roll."],
  ["when: turn-begins\ndo: {heal: 1}\notherwise: {hurt: 1}", "This needs a roll that can fail"],
  ["when: turn-begins\ndo: {heal: 1, to: attacker}", 'There is no role for heal called "attacker".'],
  [`when: turn-begins\ndo: [${Array(11).fill("{heal: 1}")}]`, "at most 10 items"],
])("refuses %j", async (lines, message) => {
  expect(await refusalOf(() => read(rule(lines)))).toContain(message);
});

test("a rule cannot take the name of one of the game's", async () => {
  const file = write("rule.yaml", "version: 1\ngame: heroclix\nname: Toughness\nwhen: stands-firm");
  expect(await refusalOf(() => read(file))).toBe(
    "rule.yaml:3: name: HeroClix already has a rule of this name.",
  );
});

test("names in any case, numbers in quotes and on or off are all understood", async () => {
  const file = rule(
    'When: Being Hit\nIF: {Figure: {Has: Super Senses, Engaged: "OFF"}}\nMay: on\nroll: {dice: D6, At Least: "5"}\ndo: Avoid',
  );
  expect(await englishOf(file)).toBe(
    "When a figure is about to be hit, if the figure has Super Senses and the figure is not next to an enemy, the figure's player may roll 1d6. On 5 or more, the hit is avoided.",
  );
});

test("the reference's examples say what they seem to", async () => {
  expect(unpackExamples("docs/own-rules.md", scratch())).toEqual([
    "sidestep.yaml",
    "thorns.yaml",
    "standard-bearer.yaml",
  ]);
  expect(await englishOf(scratch("sidestep.yaml"))).toMatch(
    /rolls 1d6\. On 6 or more, the hit is avoided\.$/,
  );
  expect(await englishOf(scratch("thorns.yaml"))).toMatch(
    /the attacker is dealt 1 damage and each friendly figure within 1 square of the target heals 1 click\.$/,
  );
  expect((await read(scratch("standard-bearer.yaml"), "forces")).value.units[0]["own-powers"]).toHaveLength(
    1,
  );
});

test("the frozen rule and rule set still read", async () => {
  const sample = (name) => join(import.meta.dirname, "../samples", name);
  expect(await englishOf(sample("own-rule-1.yaml"))).toBe(
    "Briars bite back. When a figure has been hit and the attack is over, if the attack's kind is close, the round is at least 2 and the attacker has no friendly figure within 1 square of it, the figure's player may roll 2d6. On 7 to 11, the attacker is dealt 2 damage. Otherwise, the figure heals 1 click.",
  );
  const { library, value } = await read(sample("rule-set-with-own-rules-1.yaml"), "rule-sets");
  expect(library.rules(value).choices).toMatchObject({
    "high-ground": { on: true },
    mastermind: { on: false },
  });
});

test("a mutated rule is read or refused, and nothing else", async () => {
  const folder = join(import.meta.dirname, "rebuilt");
  const scraps = [
    "",
    "null",
    "-1",
    "1e999",
    "0.5",
    "[]",
    "{}",
    "[[]]",
    "__proto__",
    "constructor",
    "toString",
    "roll",
    "near",
  ];
  const random = stream(1, "mutants");
  let accepted = 0;
  for (const name of readdirSync(folder)) {
    const parts = readFileSync(join(folder, name), "utf8").match(/[\w-]+|[^\w-]/g);
    const words = [...parts.keys()].filter((at) => /\w/.test(parts[at])).slice(4);
    for (let count = 0; count < 40; count++) {
      const text = parts.with(pickOne(random, words), pickOne(random, random(2) ? scraps : parts)).join("");
      try {
        expect(await englishOf(write("mutant.yaml", text)), text).not.toMatch(/undefined|NaN|\[object/);
        accepted++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  }
  expect(accepted).toBeGreaterThan(0);
});
