import { must } from "../engine/errors.ts";
import type { Position } from "../engine/play/position.ts";
import { type Random, seededDice, stream } from "../engine/random.ts";
import type { Seat } from "../engine/table.ts";
import type { Bot } from "./bot.ts";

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
  const decisions = playOn(
    position,
    (seat) => must(bots[seat], "bot"),
    seed,
    () => false,
  );
  const { outcome, round } = position.table.state;
  return { ...must(outcome, "outcome"), rounds: round, decisions };
}

/** Plays to the end, or to the first checkpoint that `isFarEnough`. Gives the number of decisions. */
export function playOn(
  position: Position,
  botAt: (seat: Seat) => Bot,
  seed: number,
  isFarEnough: () => boolean,
): number {
  const dice = seededDice(seed);
  const whims: Random[] = [];
  let decisions = 0;
  for (let requests = 0; !position.isOver; requests++) {
    if (requests > MOST_REQUESTS) throw new Error(`The game with seed ${seed} does not end`);
    const { request } = position;
    if (request === undefined) {
      if (isFarEnough()) break;
      position.begin();
    } else if (request.kind === "roll") {
      position.roll(dice(request));
    } else {
      const prompt = request.kind === "prompt" ? request : must(position.prompts[0], "prompt");
      const { seat } = prompt;
      whims[seat] ??= stream(seed, `bot/${seat}`);
      const isDecision = prompt.options.length > 1 || prompt.question.accept !== undefined;
      if (isDecision) decisions++;
      position.pick(
        prompt,
        isDecision ? botAt(seat).choose(position, prompt, whims[seat]) : prompt.options[0],
      );
    }
  }
  return decisions;
}
