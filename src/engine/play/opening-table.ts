import type { Game, GameTypes, TableOf } from "../contract/game.ts";
import { withoutPlugins } from "../own/own-rules.ts";
import type { RuleChoices } from "../rule-choices.ts";
import { prepared } from "./boxes.ts";
import { tableOn } from "./position.ts";

/** A table on which nothing has happened yet, for putting questions to the rules without playing. */
export function openingTable<T extends GameTypes>(
  game: Game<T>,
  setup: T["setup"],
  choices: RuleChoices,
): TableOf<T> {
  const box = prepared(game as Game, setup).boxWith(withoutPlugins(choices));
  return tableOn(box, game.start(box.content));
}
