import type { Hint } from "../../bots/hint.ts";
import { hintFor } from "../../bots/hint.ts";
import type { Game } from "../../engine/contract/game.ts";
import { InputError } from "../../engine/errors.ts";
import { type Asked, CLOSER_LOOK, type Odds, oddsOf } from "../../engine/odds/odds.ts";
import { positionOf, type Situation } from "./bot-task.ts";

export type Question = { kind: "odds"; asked: Asked; closer: boolean } | { kind: "hint" };

export type AdviceTask = Situation & Question;

/** An error loses its class on the way between threads, so a refusal comes back as words. */
export type Advice = { given: Odds | Hint } | { refused: string };

export function isQuick(question: Question): boolean {
  return question.kind === "odds" && !question.closer;
}

export function doAdviceTask(game: Game, task: AdviceTask): Advice {
  const position = positionOf(game, task);
  try {
    if (task.kind === "hint") return { given: hintFor(position, task.seat) };
    return { given: oddsOf(position, task.seat, task.asked, { effort: task.closer ? CLOSER_LOOK : 1 }) };
  } catch (error) {
    if (error instanceof InputError) return { refused: error.message };
    throw error;
  }
}
