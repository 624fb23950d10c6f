import type { Prompt, QuestionSpec } from "./procedure.ts";
import type { Seat, Table } from "./table.ts";

/** A game's own sense of how good each answer to one kind of prompt is. Higher is better. */
export interface Judge {
  question: string;
  rate(table: Table, prompt: Prompt): number[];
}

/** `rater` runs once for a prompt, which is the place for work that its options share. */
export function judge<T extends Table, Option, About>(
  question: QuestionSpec<T, Option, About>,
  rater: (table: T, about: About, seat: Seat, options: readonly Option[]) => (option: Option) => number,
): Judge {
  return {
    question: question.id,
    rate(table, prompt) {
      const { about, seat, options } = prompt as Prompt<Option, About>;
      const rate = rater(table as T, about, seat, options);
      return options.map((option) => rate(option));
    },
  };
}

/** How a search weighs a game that is not over. */
export interface Foresight<T extends Table = Table> {
  /** How well each seat stands, scaled so that a lead of 1 is usually a win. */
  standings(table: T): number[];
  /** A line of play is weighed when the round has gone up by this many. */
  rounds: number;
}
