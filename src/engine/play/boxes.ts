import type { Game, Setup } from "../contract/game.ts";
import { copyData } from "../plain-data.ts";
import type { RuleChoices } from "../rule-choices.ts";
import { Rulebook } from "../rulebook.ts";
import type { Box } from "./position.ts";
import { Recent } from "./recent.ts";

/** A set-up made ready to play from, under any rules. */
export interface Prepared {
  content: unknown;
  boxWith(choices: RuleChoices): Box;
}

const MOST_SET_UPS = 32;
const MOST_RULEBOOKS = 8;

const lately = new WeakMap<Game, Recent<Prepared>>();

/** Games that are set up alike share their content and rules, and so what has been learned of paths and sight. */
export function prepared(game: Game, setup: Setup): Prepared {
  const known = lately.get(game) ?? new Recent<Prepared>(MOST_SET_UPS);
  lately.set(game, known);
  return known.get(JSON.stringify(setup), () => {
    const content = game.prepare(copyData(setup));
    const boxes = new Recent<Box>(MOST_RULEBOOKS);
    return {
      content,
      boxWith: (choices) =>
        boxes.get(JSON.stringify(choices), () => ({
          game,
          content,
          rules: new Rulebook(game.rules, copyData(choices)),
        })),
    };
  });
}
