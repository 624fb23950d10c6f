import { expect, test } from "vitest";
import { pluginRuleSchema } from "../../src/engine/own/plugin-rule.ts";
import { amendRules } from "../../src/engine/rule-choices.ts";
import { readCaseFile } from "../../src/formats/cases/case-file.ts";
import { rulesOfCase, runCase } from "../../src/formats/cases/run-case.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { Library } from "../../src/formats/library.ts";
import { readData } from "../../src/formats/reading/read.ts";
import { refusalOf, write } from "../formats/support.ts";
import { startServer } from "../server/harness.ts";

const { game } = await SHIPPED.open("heroclix");

function librariesWith(when, more = {}) {
  const exported = { game: "heroclix", name: "Mine", summary: "", when, ...more };
  const rule = readData(exported, pluginRuleSchema(game.form, "mine.mjs"));
  const library = new Library({ ...game, rules: [...game.rules, rule] });
  return { ...SHIPPED, open: async () => library };
}

/** What goes wrong with a case in which a wounded hero stands next to a thug. */
async function problemWith(when, test) {
  const figures = { hero: { at: "B2", click: 4, attack: 10 }, thug: { at: "C2", seat: 1, defense: 16 } };
  const file = {
    version: 1,
    game: "heroclix",
    cases: [{ name: "Case", position: { start: "turn-start", figures }, ...test }],
  };
  const [read] = await readCaseFile(write("case.yaml", JSON.stringify(file)), librariesWith(when));
  return runCase(read, rulesOfCase(read).choices)?.problem;
}

test("a plugin changes values, grants knacks and offers actions", async () => {
  const when = {
    attack: ({ figure, value }, table) => value + table.near(figure, "enemy", 1).length,
    reducers: ({ figure }) => (figure.seat === 1 ? 1 : 0),
    "free-action": {
      offered: ({ figure }) => figure.wounds > 0,
      *resolve({ figure }, table) {
        yield* table.heal(figure, yield* table.roll("1d4"));
      },
    },
  };
  const play = ["hero mine", [2], "hero close thug", [2, 3]];
  expect(
    await problemWith(when, { play, expect: { hero: { click: 2, attack: 11 }, thug: { click: 2 } } }),
  ).toBeUndefined();
});

test.each([
  [{ attack: () => "high" }, 'in "attack": It gave high, where a number is wanted.'],
  [{ attack: () => Number.NaN }, "It gave NaN"],
  [{ attack: ({ attack }) => attack.kind }, "Cannot read properties of undefined"],
  [
    { "turn-begins": ({ figure }, table) => void table.heal(figure, 1) },
    "heal() does nothing without yield* before it.",
  ],
  [{ "turn-begins": async () => {} }, "A rule cannot be async"],
  [{ "turn-begins": (_, table) => table.heal({}, 1) }, "It must be given a figure from this table."],
  [{ "turn-begins": (_, table) => table.roll("lots") }, '"lots" is not dice such as 1d6.'],
  [{ "turn-begins": (_, table) => table.ask("Well?", []) }, "A question needs answers"],
  [
    {
      *"turn-begins"(_, table) {
        yield table.roll("1d6");
      },
    },
    "with yield*",
  ],
])("a fault is put down to its plugin: %#", async (when, message) => {
  const problem = await problemWith(when, { expect: { hero: { attack: 10 } } });
  expect(problem).toMatch(/^mine\.mjs: Mine broke down in/);
  expect(problem).toContain(message);
});

test("what a plugin exports is checked", async () => {
  expect(await refusalOf(() => librariesWith({ atack: () => 1 }))).toContain('Did you mean "attack"?');
  expect(await refusalOf(() => librariesWith({ attack: 1 }))).toBe("when.attack: This must be a function.");
  const settings = { bonus: { label: "Bonus", default: 9, min: 1, max: 3 } };
  expect(await refusalOf(() => librariesWith({}, { settings }))).toContain(
    "The default must be from min to max.",
  );
});

test("without its plugin a game says so, can be viewed, and is untouched for when the plugin is back", async () => {
  const libraries = librariesWith({ "turn-begins": (_, table) => table.ask("Ready?", ["Yes", "No"]) });
  const first = await startServer({ libraries });
  const { id, look, answer } = await first.newTable({ game: "heroclix", scenario: "back-alley" });
  const [seat] = (await look(0)).waitingFor;
  const before = await answer(seat, "first");
  await first.close();

  const without = await startServer({ libraries: SHIPPED, data: first.data });
  const needs =
    "This game is played with Mine, from a plugin that is not loaded. To play it, start Houserules with --plugin mine.mjs.";
  expect(await without.table(id).look(seat)).toMatchObject({
    trouble: needs,
    prompt: null,
    view: before.view,
    log: { lines: before.log.lines },
  });
  expect((await without.table(id).attempt(seat, { type: "end-now" })).body.error).toBe(needs);
  expect((await without.send("POST", `/api/tables/${id}/rematch`)).body.error).toBe(needs);
  await without.close();

  const again = (await startServer({ libraries, data: first.data })).table(id);
  expect(await again.look(seat)).toMatchObject({
    trouble: null,
    prompt: before.prompt,
    log: { lines: before.log.lines },
  });
});

test("a plugin's settings outlast a change of rules that is made without it", async () => {
  const settings = { bonus: { label: "Bonus", default: 2, min: 1, max: 3 } };
  const library = await librariesWith({}, { settings }).open();
  const { choices } = library.rules(undefined, [{ rule: "mine", setting: "bonus", value: 3 }]);
  const amended = amendRules(game.rules, choices, [{ rule: "mastermind", value: false }]).choices;
  expect(amended.mine).toEqual({
    on: true,
    settings: { bonus: 3 },
    own: { name: "Mine", summary: "", plugin: "mine.mjs" },
  });
});
