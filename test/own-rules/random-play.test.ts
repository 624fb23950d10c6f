/** OWN_RULE_GAMES sets how many games of each game are played. The default gives every occasion a turn. */

import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { BOTS } from "../../src/bots/bots.ts";
import { writeDefinition } from "../../src/engine/own/definition.ts";
import { readDefinition } from "../../src/engine/own/reading.ts";
import { inEnglish } from "../../src/engine/own/wording.ts";
import { stream } from "../../src/engine/random.ts";
import { rulesKnownTo } from "../../src/engine/rule-choices.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { withRules } from "../../src/formats/own-rules.ts";
import { inspect } from "../contract/inspection.ts";
import { bundle } from "../support/bundle.ts";
import { randomDefinition, randomRules } from "./random-rules.ts";

const { OWN_RULE_GAMES } = process.env;
const GREEDY_EVERY = 4;
const SMALL = {
  heroclix: "back-alley",
  horrorclix: "dead-heat",
  dungeons: "smash-and-grab",
  brikwars: "showdown",
  "wizard-kings": "border-feud",
};

let bundled = null;
function atFullSpeed() {
  const invariants = SHIPPED.ids.map(
    (id) => `"${id}": require("./test/games/${id}/invariants.ts").problemsIn`,
  );
  bundled ??= createRequire(import.meta.url)(
    bundle(`export * from "./test/own-rules/random-rules.ts"; export * from "./src/games/index.ts";
      export const invariants = { ${invariants} };`),
  );
  return bundled;
}

describe.each(SHIPPED.ids)("%s", async (id) => {
  const library = await SHIPPED.open(id);
  const { form } = library.game;
  const tableOf = (scenario) => {
    const setup = library.scenario(scenario);
    return { setup, base: library.ruleSet(setup.rules).changes };
  };

  test("whatever the form can say is written down, read back the same, and put into words", () => {
    const random = stream(1, id);
    for (const occasion of form.occasions) {
      for (let count = 0; count < 10; count++) {
        const definition = randomDefinition(form, occasion, random, "Any");
        const written = JSON.parse(JSON.stringify(writeDefinition(definition)));
        expect(readDefinition(form, written, "rule")).toEqual(definition);
        expect(inEnglish(form, definition, "power")).not.toMatch(/undefined|null|[{}]| {2}/);
      }
    }
  });

  test("games with random rules at their extremes all end, and keep the game's invariants", async () => {
    const { loadGame, playWithRandomRules, invariants } = atFullSpeed();
    const scenarios = OWN_RULE_GAMES ? library.scenarios().map(({ id }) => id) : [SMALL[id]];
    const seeds = [...Array(Number(OWN_RULE_GAMES ?? Math.max(24, form.occasions.length))).keys()];
    expect(
      playWithRandomRules(await loadGame(id), scenarios.map(tableOf), seeds, GREEDY_EVERY, invariants[id]),
    ).toBeGreaterThan(0);
  }, 0);

  test("they keep the contract: secrets, saving and loading", () => {
    const { setup, base } = tableOf(SMALL[id]);
    for (let round = 0; round < Number(OWN_RULE_GAMES ?? 50) / 50; round++) {
      const seed = form.occasions.findIndex(({ kind }) => kind === "moment") + round;
      const choices = randomRules(library.game, base, seed);
      const rules = withRules(
        library.game,
        rulesKnownTo([], choices).map((info) => ({ ...info, hooks: () => [] })),
      ).rules;
      expect(
        inspect({
          game: { ...library.game, rules },
          setup,
          rules: choices,
          seed,
          bot: BOTS.greedy,
          stride: 20,
        }),
      ).toBeGreaterThan(0);
    }
  }, 0);
});
