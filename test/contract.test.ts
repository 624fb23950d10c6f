/**
 * One contract for every game. Pick tests with `-t`, and set:
 *   CONTRACT_DEEP     how many random games to inspect of each scenario, with every check at every prompt
 *   CONTRACT_SEED     the first seed; to inspect a game that failed, give its seed and `-t GAME/SCENARIO`
 */

import { describe, expect, test } from "vitest";
import { SHIPPED } from "../src/formats/libraries.ts";
import { guardedBundle } from "./support/guarded-bundle.ts";
import { repeats } from "./support/repeats.ts";

const { CONTRACT_DEEP, CONTRACT_SEED = "1" } = process.env;
const firstSeed = Number(CONTRACT_SEED);
/** Unless asked for more, one prompt in so many is checked; in random play of a game's first scenario, more. */
const STRIDE = repeats(10, 25);
const FIRST_STRIDE = repeats(1, 4);
const invariants = import.meta.glob("./games/*/invariants.ts");

test("every file of invariants belongs to a game", () => {
  const owners = Object.keys(invariants).map((path) => path.split("/")[2]);
  expect(SHIPPED.ids).toEqual(expect.arrayContaining(owners));
});

for (const id of SHIPPED.ids) {
  const library = await SHIPPED.open(id);
  const { BOTS, inspect, trial, problemsIn, ...own } = await guardedBundle([
    "src/bots/bots.ts",
    "test/contract/inspection.ts",
    "test/contract/trials.ts",
    `src/games/${id}/game.ts`,
    ...(`./games/${id}/invariants.ts` in invariants ? [`test/games/${id}/invariants.ts`] : []),
  ]);
  const game = Object.values(own).find((each) => each.id === id);
  const scenarios = library.scenarios().map(({ id }) => ({ id, setup: library.scenario(id) }));

  describe(id, () => {
    test("has rules that are named once, and that need and conflict with rules it has", () => {
      const ids = game.rules.map((rule) => rule.id);
      expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);
      const named = game.rules.flatMap(({ needs, conflicts }) => [...needs, ...conflicts]);
      expect(named.filter((id) => !ids.includes(id))).toEqual([]);
    });

    for (const scenario of scenarios) {
      const inspectWith = (bot, seed, stride = STRIDE) =>
        trial(game, scenario, seed, (rules) =>
          inspect({
            game,
            setup: scenario.setup,
            rules,
            seed,
            bot,
            stride: CONTRACT_DEEP ? 1 : stride,
            problemsIn,
          }),
        );

      test(`${id}/${scenario.id} keeps the contract in random play`, () => {
        for (let seed = firstSeed; seed < firstSeed + Number(CONTRACT_DEEP ?? 1); seed++) {
          expect(
            inspectWith(BOTS.random, seed, scenario === scenarios[0] ? FIRST_STRIDE : STRIDE),
          ).toBeGreaterThan(0);
        }
      }, 0);

      test(`${id}/${scenario.id} keeps the contract in greedy play`, () => {
        expect(inspectWith(BOTS.greedy, firstSeed + 1 + scenarios.indexOf(scenario))).toBeGreaterThan(0);
      }, 0);
    }
  });
}
