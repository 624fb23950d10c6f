import type { Position } from "../engine/play/position.ts";
import type { OptionDisplay } from "../engine/procedure.ts";
import { stream } from "../engine/random.ts";
import type { Seat } from "../engine/table.ts";
import { botOf } from "./bots.ts";

/** The answers that the search bot would give, up to the first that commits to something. */
export interface Hint {
  steps: Array<{ key: string } & Pick<OptionDisplay, "label" | "piece" | "place">>;
}

/** For a whole move. Each answer in it takes half of what is left, since the first matters most. */
const HINT_MS = 1400;
const LEAST_MS = 50;

/** It stops where a preview would, so it never shows what an answer would bring to light. */
export function hintFor(start: Position, seat: Seat): Hint {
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
