import { type BotId, botOf, TABLE_BUDGET } from "../bots/bots.ts";
import { must } from "../engine/errors.ts";
import type { Game, Setup } from "../engine/game.ts";
import type { Match } from "../engine/match.ts";
import { type Box, Position, type Trail } from "../engine/position.ts";
import { stream } from "../engine/random.ts";
import type { RuleChoices } from "../engine/rule-choices.ts";
import { Rulebook } from "../engine/rulebook.ts";
import type { Seat } from "../engine/table.ts";

/** A table and whose eyes to see it through, as plain data that can cross to another thread. */
export interface Situation {
  table: string;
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

const MOST_BOXES = 32;

/** The tables thought about lately, oldest first. */
const boxes = new Map<string, Box>();

export function situationOf(table: string, { record, position }: Match, seat: Seat): Situation {
  const { game, setup, checkpoint } = record;
  return { table, game, setup, rules: checkpoint.rules, trail: position.trail, seat };
}

export function positionOf(game: Game, situation: Situation): Position {
  return must(Position.follow(boxFor(game, situation), situation.trail), "replay of the table's trail");
}

/** Gives the key of the bot's answer. */
export function doBotTask(game: Game, task: BotTask): string {
  const position = positionOf(game, task);
  const prompt = must(position.promptFor(task.seat), `prompt for seat ${task.seat}`);
  return prompt.question.key(
    botOf(task.bot, TABLE_BUDGET).choose(position, prompt, stream(task.seed, "bot")),
  );
}

function boxFor(game: Game, { table, setup, rules }: Situation): Box {
  const name = table + JSON.stringify(rules);
  const box = boxes.get(name) ?? {
    game,
    content: game.prepare(setup),
    rules: new Rulebook(game.rules, rules),
  };
  boxes.delete(name);
  boxes.set(name, box);
  const [oldest] = boxes.keys();
  if (oldest !== undefined && boxes.size > MOST_BOXES) boxes.delete(oldest);
  return box;
}
