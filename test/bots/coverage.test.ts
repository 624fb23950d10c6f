/**
 * Otherwise the lab would call a rule harmless only because nobody used it. test/games/GAME/repertoire.ts may export:
 *   shipped(library)   the spells, cards and so on that must be used, beside the abilities
 *   usedIn(event)      those that an event shows being used
 *   tableFor(library, random, isWanted)
 *                      a small set-up to play, in place of a shipped scenario between shipped forces; `isWanted`
 *                      says whether some content names anything that is still unused
 */
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { InputError } from "../../src/engine/errors.ts";
import { pickOne, stream } from "../../src/engine/random.ts";
import { Match } from "../../src/engine/record/match.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { bundle } from "../support/bundle.ts";

const MOST_SEEDS = 300;
/** A table that names nothing still unused is played only once in so many seeds. */
const UNPROMISING = 8;
const repertoires = import.meta.glob("../games/*/repertoire.ts");

/** Each seat has its own force or, as often, another that the scenario takes. */
function shippedTable(library, random) {
  const { id, seats } = pickOne(random, library.scenarios());
  const forces = library.shelf.ids("forces");
  for (;;) {
    try {
      const chosen = Array.from({ length: seats }, () => (random(2) ? pickOne(random, forces) : null));
      const setup = library.scenario(id, chosen);
      Match.start(library.game, setup, library.rules(setup.rules).choices);
      return setup;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}

test.for(SHIPPED.ids)("greedy uses every ability, spell and card of %s", async (id, { annotate }) => {
  const library = await SHIPPED.open(id);
  const own = (await repertoires[`../games/${id}/repertoire.ts`]?.()) ?? {};
  const { shipped = () => [], usedIn = () => [], tableFor = shippedTable } = own;
  const file = bundle('export * from "./test/bots/usage.ts"; export * from "./src/games/index.ts";');
  const { loadGame, usedByGreedy } = createRequire(import.meta.url)(file);
  const game = await loadGame(id);
  const abilities = game.rules.filter(({ kind }) => kind === "ability").map((rule) => rule.id);
  const unused = new Set<string>([...abilities, ...shipped(library)]);
  if (repertoires[`../games/${id}/repertoire.ts`]) expect(unused.size).toBeGreaterThan(0);

  const isWanted = (content) => {
    const text = JSON.stringify(content);
    return [...unused].some((name) => text.includes(`"${name}"`));
  };

  let played = 0;
  for (let seed = 1; seed <= MOST_SEEDS && unused.size > 0; seed++) {
    const setup = tableFor(library, stream(seed, "table"), isWanted);
    if (!isWanted(setup) && seed % UNPROMISING !== 0) continue;
    played++;
    for (const name of usedByGreedy(game, setup, library.rules(setup.rules).choices, seed, usedIn))
      unused.delete(name);
  }
  await annotate(`It took ${played} games.`);
  expect([...unused]).toEqual([]);
});
