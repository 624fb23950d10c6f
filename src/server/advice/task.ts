import { botOf } from "../../bots/bots.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { type Asked, CLOSER_LOOK, type Odds, oddsOf } from "../../engine/odds/odds.ts";
import type { Position } from "../../engine/position.ts";
import { stream } from "../../engine/random.ts";
import type { Seat } from "../../engine/table.ts";
import { positionOf, type Situation } from "../bot-task.ts";
import type { Hint } from "./protocol.ts";

export type Question = { kind: "odds"; asked: Asked; closer: boolean } | { kind: "hint" };

export type AdviceTask = Situation & Question;

/** An error loses its class on the way between threads, so a refusal comes back as words. */
export type Advice = { given: Odds | Hint } | { refused: string };

/** For a whole move. Each answer in it takes half of what is left, since the first matters most. */
const HINT_MS = 1400;
const LEAST_MS = 50;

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

/** It stops where a preview would, so it never shows what an answer would bring to light. */
function hintFor(start: Position, seat: Seat): Hint {
  let events = 0;
  const position = start.copy({ onEvent: () => events++ });
  const eventsBefore = events;
  const random = stream(0, "hint");
  const deadline = performance.now() + HINT_MS;
  const steps: Hint["steps"] = [];
  for (
    let prompt = position.promptFor(seat);
    prompt && events === eventsBefore;
    prompt = position.promptFor(seat)
  ) {
    const { question, about } = prompt;
    const milliseconds = Math.max(LEAST_MS, (deadline - performance.now()) / 2);
    const option = botOf("search", { milliseconds }).choose(position, prompt, random);
    const { label, piece, place } = question.show(position.tableFor(seat), option, about);
    steps.push({ key: question.key(option), label, piece, place });
    if (!question.narrows?.(option)) break;
    position.pick(prompt, option);
  }
  return { steps };
}
