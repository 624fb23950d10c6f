import { must } from "../engine/errors.ts";
import type { Position } from "../engine/position.ts";
import { seededDice, stream } from "../engine/random.ts";
import type { Seat } from "../engine/table.ts";
import type { Bot } from "./bots.ts";

export interface Result {
  winners: Seat[];
  reason: string;
  rounds: number;
  /** Prompts that had more than one legal answer. */
  decisions: number;
}

const MOST_REQUESTS = 2_000_000;

/** Bots, one a seat, play a position to its end. The same seed gives the same game. */
export function playOut(position: Position, bots: readonly Bot[], seed: number): Result {
  const dice = seededDice(seed);
  const players = bots.map((bot, seat) => ({ bot, random: stream(seed, `bot/${seat}`) }));
  let decisions = 0;
  for (let requests = 0; !position.isOver; requests++) {
    if (requests > MOST_REQUESTS) throw new Error(`The game with seed ${seed} does not end`);
    const { request } = position;
    if (request === undefined) {
      position.begin();
    } else if (request.kind === "roll") {
      position.roll(dice(request));
    } else {
      const prompt = request.kind === "prompt" ? request : must(position.prompts[0], "prompt");
      const { bot, random } = must(players[prompt.seat], "bot");
      const isDecision = prompt.options.length > 1 || prompt.question.accept !== undefined;
      if (isDecision) decisions++;
      position.pick(prompt, isDecision ? bot.choose(position, prompt, random) : prompt.options[0]);
    }
  }
  const { outcome, round } = position.table.state;
  return { ...must(outcome, "outcome"), rounds: round, decisions };
}
