/** It is bundled, to run at full speed, so it imports nothing of the test runner's. */
import { BOTS, needsTrail } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { RuleTally } from "../../src/engine/play/tally.ts";

/** The rules that came into play in one game between greedy bots, and whatever `usedIn` found in its events. */
export function usedByGreedy(game, setup, choices, seed, usedIn): string[] {
  const tally = new RuleTally(game, setup, choices);
  const bots = setup.seats.map(() => BOTS.greedy);
  const used = [];
  const onEvent = (event) => used.push(...usedIn(event));
  playOut(tally.start({ trail: needsTrail(game, bots), onEvent }), bots, seed);
  return [...used, ...tally.uses.keys()];
}
