/**
 * One contract for every game. Pick tests with `-t`, and set:
 *   CONTRACT_GAMES    how many plain random games to play of each game
 *   CONTRACT_DEEP     how many random games to inspect of each scenario, with every check at every prompt
 *   CONTRACT_SEED     the first seed; to inspect a game that failed, give its seed and `-t GAME/SCENARIO`
 *   CONTRACT_DUELS    "all" pits greedy against random in every two-seat scenario, not just the first
 */
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { BOTS } from "../src/bots/bots.ts";
import { SHIPPED } from "../src/formats/libraries.ts";
import { inspect } from "./contract/inspection.ts";
import { trial } from "./contract/trials.ts";
import { bundle } from "./support/bundle.ts";

const { CONTRACT_GAMES, CONTRACT_DEEP, CONTRACT_SEED = "1", CONTRACT_DUELS } = process.env;
const firstSeed = Number(CONTRACT_SEED);
/** Unless asked for more, only a game's first scenario has the slow checks at every prompt. */
const STRIDE = 10;
const RANDOM_GAMES = 2000;
const varieties = import.meta.glob("./games/*/variety.ts");
const invariants = import.meta.glob("./games/*/invariants.ts");

/** The long runs use a bundle, as the product does: through the test runner, rules are several times slower. */
async function atFullSpeed(id: string) {
  const own = `./games/${id}/variety.ts` in varieties ? [`./test/games/${id}/variety.ts`] : [];
  const paths = ["./test/contract/trials.ts", "./src/games/index.ts", ...own];
  const file = bundle(paths.map((path) => `export * from "${path}";`).join(""));
  const { loadGame, ...trials } = createRequire(import.meta.url)(file);
  return { game: await loadGame(id), ...trials };
}

test("every file of invariants belongs to a game", () => {
  const owners = Object.keys(invariants).map((path) => path.split("/")[2]);
  expect(SHIPPED.ids).toEqual(expect.arrayContaining(owners));
});

for (const id of SHIPPED.ids) {
  const library = await SHIPPED.open(id);
  const { game } = library;
  const scenarios = library.scenarios().map(({ id }) => ({ id, setup: library.scenario(id) }));
  const { problemsIn } = (await invariants[`./games/${id}/invariants.ts`]?.()) ?? {};

  describe(id, () => {
    test("has rules that are named once, and that need and conflict with rules it has", () => {
      const ids = game.rules.map((rule) => rule.id);
      expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);
      const named = game.rules.flatMap(({ needs, conflicts }) => [...needs, ...conflicts]);
      expect(named.filter((id) => !ids.includes(id))).toEqual([]);
    });

    for (const scenario of scenarios) {
      const stride = CONTRACT_DEEP || scenario === scenarios[0] ? 1 : STRIDE;
      const inspectWith = (bot, seed) =>
        trial(game, scenario, seed, (rules) =>
          inspect({ game, setup: scenario.setup, rules, seed, bot, stride, problemsIn }),
        );

      test(`${id}/${scenario.id} keeps the contract in random play`, () => {
        for (let seed = firstSeed; seed < firstSeed + Number(CONTRACT_DEEP ?? 1); seed++) {
          expect(inspectWith(BOTS.random, seed)).toBeGreaterThan(0);
        }
      }, 0);

      test(`${id}/${scenario.id} keeps the contract in greedy play`, () => {
        expect(inspectWith(BOTS.greedy, firstSeed + 1 + scenarios.indexOf(scenario))).toBeGreaterThan(0);
      }, 0);
    }

    const games = Number(CONTRACT_GAMES ?? RANDOM_GAMES);
    test(`${games} random games with random rules all end`, async () => {
      const { game, playRandomGames, ...variety } = await atFullSpeed(id);
      expect(playRandomGames(game, scenarios, firstSeed, games, variety)).toBeGreaterThan(games);
    }, 0);

    const duels = scenarios.filter(({ setup }) => setup.seats.length === 2);
    for (const { id: scenario, setup } of CONTRACT_DUELS === "all" ? duels : duels.slice(0, 1)) {
      test(`greedy beats random in at least 90 of 100 games of ${id}/${scenario}`, async ({ annotate }) => {
        const { game, greedysFailures } = await atFullSpeed(id);
        const seeds = greedysFailures(game, setup, library.rules(setup.rules).choices, 100);
        await annotate(`Greedy won ${100 - seeds.length}.`);
        expect(seeds.length, `Greedy did not win with the seeds ${seeds.join(", ")}`).toBeLessThanOrEqual(10);
      }, 0);
    }
  });
}
