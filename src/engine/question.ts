import type { Procedure, Prompt, QuestionSpec, Together } from "./procedure.ts";
import type { Seat, Table } from "./table.ts";

export interface Question<T, Option, About> extends QuestionSpec<T, Option, About> {
  ask(seat: Seat, options: readonly Option[], about: About): Procedure<Option>;
}

export function question<T extends Table, Option, About = null>(
  spec: QuestionSpec<T, Option, About>,
): Question<T, Option, About> {
  const made: Question<T, Option, About> = {
    ...spec,
    *ask(seat, options, about) {
      if (options.length === 0) throw new Error(`Dead end: the prompt "${spec.id}" has no options`);
      const prompt: Prompt<Option, About> = { kind: "prompt", question: made, seat, options, about };
      return (yield prompt) as Option;
    },
  };
  return made;
}

/** Everyone can see that it has one legal answer, so nobody need be asked. */
export function isForced({ options, question }: Prompt): boolean {
  return options.length === 1 && !question.secret && !question.accept;
}

export function keysOf(prompt: Prompt): string[] {
  return prompt.options.map((option) => prompt.question.key(option));
}

/** The option that a key stands for, or undefined if it is not legal. */
export function optionFor(table: Table, prompt: Prompt, key: string): unknown {
  const { question, options, about } = prompt;
  const index = options.findIndex((option) => question.key(option) === key);
  return index >= 0 ? options[index] : question.accept?.(table, key, about);
}

/**
 * Each seat plans on a private copy of the table, which it may change freely; its events are dropped and it
 * rolls no dice. The plans come back in seat order, as plain data for the caller to commit. Let the step end
 * there, without further prompts: redrawing discards other seats' plans.
 */
export function* together<T extends Table, Plan>(
  seats: readonly Seat[],
  plan: (table: T, seat: Seat) => Procedure<Plan>,
): Procedure<Array<{ seat: Seat; plan: Plan }>> {
  const request: Together = { kind: "together", seats: [...seats].sort((a, b) => a - b), plan };
  return (yield request) as Array<{ seat: Seat; plan: Plan }>;
}
