import { type BotId, botOf, TABLE_BUDGET } from "../../bots/bots.ts";
import type { Game, Setup } from "../../engine/contract/game.ts";
import { must } from "../../engine/errors.ts";
import { prepared } from "../../engine/play/boxes.ts";
import { Position, type Trail } from "../../engine/play/position.ts";
import { stream } from "../../engine/random.ts";
import type { Match } from "../../engine/record/match.ts";
import type { RuleChoices } from "../../engine/rule-choices.ts";
import type { Seat } from "../../engine/table.ts";

/** A table and whose eyes to see it through, as plain data that can cross to another thread. */
export interface Situation {
  game: string;
  setup: Setup;
  rules: RuleChoices;
  trail: Trail;
  seat: Seat;
}

/** One prompt for a bot to answer. */
export interface BotTask extends Situation {
  bot: BotId;
  seed: number;
}

export function situationOf({ record, position }: Match, seat: Seat): Situation {
  const { game, setup, checkpoint } = record;
  return { game, setup, rules: checkpoint.rules, trail: position.trail, seat };
}

export function positionOf(game: Game, { setup, rules, trail }: Situation): Position {
  return must(Position.follow(prepared(game, setup).boxWith(rules), trail), "replay of the table's trail");
}

/** Gives the key of the bot's answer. */
export function doBotTask(game: Game, task: BotTask): string {
  const position = positionOf(game, task);
  const prompt = must(position.promptFor(task.seat), `prompt for seat ${task.seat}`);
  return prompt.question.key(
    botOf(task.bot, TABLE_BUDGET).choose(position, prompt, stream(task.seed, "bot")),
  );
}
