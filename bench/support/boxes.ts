import type { Setup } from "../../src/engine/contract/game.ts";
import type { Box } from "../../src/engine/play/position.ts";
import { Rulebook } from "../../src/engine/rulebook.ts";
import type { Library } from "../../src/formats/library.ts";

/** A set-up under its own rules, ready to play. */
export function boxOf(library: Library, setup: Setup): Box {
  const { game } = library;
  const rules = new Rulebook(game.rules, library.rules(setup.rules).choices);
  return { game, content: game.prepare(setup), rules };
}
