import { must } from "./errors.ts";
import type { Offer, Procedure, Prompt, QuestionSpec } from "./procedure.ts";
import type { Seat, Table } from "./table.ts";

export interface Taker<Option> {
  seat: Seat;
  option: Option;
}

/**
 * Puts one interruption to all these seats at once, and gives the first of them that does not decline. Nobody
 * learns what the others answered. Its `text` and `detail` are shown to everyone, and the seats must follow from
 * public facts alone. Whatever the taker chose must then be shown in an event, for redrawing to keep to.
 */
export function* offerToAll<T extends Table, Option, About>(
  question: QuestionSpec<T, Option, About>,
  asked: ReadonlyArray<{ seat: Seat; options: readonly Option[] }>,
  about: About,
): Procedure<Taker<Option> | undefined> {
  if (asked.length === 0) return undefined;
  const prompts = asked.map(
    ({ seat, options }): Prompt => ({ kind: "prompt", question, seat, options, about }),
  );
  const request: Offer = { kind: "offer", prompts };
  return (yield request) as Taker<Option> | undefined;
}

/** The answer of a player who lets an interruption go by: the first option that they `armed`, if there is one. */
export function unaskedAnswer({ question, options }: Prompt, armed: readonly string[] = []): unknown {
  const ready = armed.length > 0 ? options.find((option) => armed.includes(question.key(option))) : undefined;
  return ready ?? must(question.interruption, `interruption in "${question.id}"`).unasked(options);
}

/** An offer while its answers come in. */
export class OpenOffer {
  /** The prompts that have yet to be answered. */
  waiting: Prompt[];
  readonly #offer: Offer;
  #taken: { prompt: Prompt; option: unknown } | undefined;

  constructor(offer: Offer) {
    this.#offer = offer;
    this.waiting = [...offer.prompts];
  }

  get taker(): Taker<unknown> | undefined {
    return this.#taken && { seat: this.#taken.prompt.seat, option: this.#taken.option };
  }

  /** What each seat is seen to have answered, once all have: everyone but the taker declined. */
  get seenAnswers(): Map<Seat, string> {
    return new Map(
      this.#offer.prompts.map((prompt) => [
        prompt.seat,
        prompt.question.key(prompt === this.#taken?.prompt ? this.#taken.option : unaskedAnswer(prompt)),
      ]),
    );
  }

  answer(prompt: Prompt, option: unknown): void {
    this.waiting = this.waiting.filter((other) => other !== prompt);
    if (option === unaskedAnswer(prompt)) return;
    const { prompts } = this.#offer;
    if (!this.#taken || prompts.indexOf(prompt) < prompts.indexOf(this.#taken.prompt))
      this.#taken = { prompt, option };
  }
}
