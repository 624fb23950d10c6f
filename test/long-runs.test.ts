/**
 * The part of the contract that takes many games. Pick tests with `-t`, and set:
 *   CONTRACT_GAMES    how many random games to play of each game
 *   CONTRACT_SEED     the first seed
 *   CONTRACT_DUELS    "all" pits greedy against random in every two-seat scenario
 */

import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { SHIPPED } from "../src/formats/libraries.ts";
import { bundle } from "./support/bundle.ts";
import { repeats } from "./support/repeats.ts";

const { CONTRACT_GAMES, CONTRACT_SEED = "1", CONTRACT_DUELS } = process.env;
const firstSeed = Number(CONTRACT_SEED);
const RANDOM_GAMES = repeats(2000, 400);
const DUELS = repeats(100, 30);
/** Beside each game's first: HorrorClix opens with a race, and its battles are won another way. */
const OTHER_DUELS = ["horrorclix/feud-at-the-abbey"];
const varieties = import.meta.glob("./games/*/variety.ts");

/** The long runs use a bundle, as the product does: through the test runner, rules are several times slower. */
async function atFullSpeed(id: string) {
  const own = `./games/${id}/variety.ts` in varieties ? [`./test/games/${id}/variety.ts`] : [];
  const paths = ["./test/contract/trials.ts", "./src/games/index.ts", ...own];
  const file = bundle(paths.map((path) => `export * from "${path}";`).join(""));
  const { loadGame, ...trials } = createRequire(import.meta.url)(file);
  return { game: await loadGame(id), ...trials };
}

for (const id of SHIPPED.ids) {
  const library = await SHIPPED.open(id);
  const scenarios = library.scenarios().map(({ id }) => ({ id, setup: library.scenario(id) }));

  describe(id, () => {
    const games = Number(CONTRACT_GAMES ?? RANDOM_GAMES);
    test(`${games} random games with random rules all end`, async () => {
      const { game, playRandomGames, ...variety } = await atFullSpeed(id);
      expect(playRandomGames(game, scenarios, firstSeed, games, variety)).toBeGreaterThan(games);
    }, 0);

    const duels = scenarios
      .filter(({ setup }) => setup.seats.length === 2)
      .filter((each, at) => CONTRACT_DUELS === "all" || at === 0 || OTHER_DUELS.includes(`${id}/${each.id}`));
    for (const { id: scenario, setup } of duels) {
      test(`greedy beats random in at least 90% of ${DUELS} games of ${id}/${scenario}`, async ({
        annotate,
      }) => {
        const { game, greedysFailures } = await atFullSpeed(id);
        const seeds = greedysFailures(game, setup, library.rules(setup.rules).choices, DUELS);
        await annotate(`Greedy won ${DUELS - seeds.length}.`);
        expect(seeds.length, `Greedy did not win with the seeds ${seeds.join(", ")}`).toBeLessThanOrEqual(
          DUELS / 10,
        );
      }, 0);
    }
  });
}
