/** OWN_RULE_GAMES sets how many games of each game are played. The default gives every occasion a turn. */

import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { writeDefinition } from "../../src/engine/own/definition.ts";
import { listedRule } from "../../src/engine/own/own-rules.ts";
import { readDefinition } from "../../src/engine/own/reading.ts";
import { inEnglish } from "../../src/engine/own/wording.ts";
import { Position } from "../../src/engine/play/position.ts";
import { stream } from "../../src/engine/random.ts";
import { Rulebook } from "../../src/engine/rulebook.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { bundle } from "../support/bundle.ts";
import { gamesWith } from "../support/games.ts";
import { randomDefinition } from "./random-rules.ts";

const { OWN_RULE_GAMES } = process.env;
const OPEN_GAMES = await gamesWith("form");
const GREEDY_EVERY = 5;
const SMALL = {
  heroclix: "back-alley",
  horrorclix: "dead-heat",
  dungeons: "smash-and-grab",
  brikwars: "showdown",
  "wizard-kings": "border-feud",
};

let bundled = null;
function atFullSpeed() {
  const invariants = OPEN_GAMES.map(
    (id) => `"${id}": require("./test/games/${id}/invariants.ts").problemsIn`,
  );
  bundled ??= createRequire(import.meta.url)(
    bundle(`export * from "./test/own-rules/random-rules.ts"; export * from "./src/games/index.ts";
      export const invariants = { ${invariants} };`),
  );
  return bundled;
}

describe.each(OPEN_GAMES)("%s", async (id) => {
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
    const seeds = [...Array(Number(OWN_RULE_GAMES ?? Math.max(10, form.occasions.length))).keys()];
    expect(
      playWithRandomRules(await loadGame(id), scenarios.map(tableOf), seeds, GREEDY_EVERY, invariants[id]),
    ).toBeGreaterThan(0);
  }, 0);

  test.runIf(OWN_RULE_GAMES || library.game.secrets)(
    "random rules keep the contract: secrets, saving and loading",
    async () => {
      const { loadGame, inspectWithRandomRules } = atFullSpeed();
      const first = form.occasions.findIndex(({ kind }) => kind === "moment");
      for (let round = 0; round < Number(OWN_RULE_GAMES ?? 50) / 50; round++)
        expect(inspectWithRandomRules(await loadGame(id), tableOf(SMALL[id]), first + round)).toBeGreaterThan(
          0,
        );
    },
    0,
  );
});

test("a battle with no board ends, though nobody can be hurt", async () => {
  const library = await SHIPPED.open("brikwars");
  const { game } = library;
  const harmless = listedRule(
    game.form,
    readDefinition(game.form, { name: "Foam", when: "damage-taken", do: { set: 0 } }, "rule"),
  );
  const force = game
    .stock(library.shelf)
    .forces.parse({ name: "One", units: [{ name: "Ann", gear: ["short-ranged"] }] });
  const setup = library.scenario("real-bricks", [force, force]);
  const { choices } = library.adding([harmless]).rules(undefined, [{ rule: "foam", value: true }]);
  const content = game.prepare(setup);
  const position = new Position(
    { game, content, rules: new Rulebook(game.rules, choices) },
    game.start(content),
  );
  expect(playOut(position, [BOTS.random, BOTS.random], 1).winners).toEqual([]);
});
