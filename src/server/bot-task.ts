import { BOTS, type BotId } from "../bots/bots.ts";
import { must } from "../engine/errors.ts";
import type { Game, Setup } from "../engine/game.ts";
import { type Box, Position, type Trail } from "../engine/position.ts";
import { stream } from "../engine/random.ts";
import type { RuleChoices } from "../engine/rule-choices.ts";
import { Rulebook } from "../engine/rulebook.ts";
import type { Seat } from "../engine/table.ts";

/** One prompt for a bot to answer, as plain data that can cross to another thread. */
export interface BotTask {
  table: string;
  game: string;
  setup: Setup;
  rules: RuleChoices;
  trail: Trail;
  seat: Seat;
  bot: BotId;
  seed: number;
}

const MOST_BOXES = 32;

/** The tables thought about lately, oldest first. */
const boxes = new Map<string, Box>();

/** Gives the key of the bot's answer. */
export function doBotTask(game: Game, task: BotTask): string {
  const position = must(Position.follow(boxFor(game, task), task.trail), "replay of the table's trail");
  const prompt = must(position.promptFor(task.seat), `prompt for seat ${task.seat}`);
  return prompt.question.key(BOTS[task.bot].choose(position, prompt, stream(task.seed, "bot")));
}

function boxFor(game: Game, { table, setup, rules }: BotTask): Box {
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
