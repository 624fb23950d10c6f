import { InputError, must } from "../errors.ts";
import { unaskedAnswer } from "../offer.ts";
import type { Position } from "../play/position.ts";
import { ratingsOf } from "../play/ratings.ts";
import type { Prompt } from "../procedure.ts";
import { isForced, optionFor } from "../question.ts";
import type { Seat } from "../table.ts";

/** An answer that the odds take for granted. */
export interface Assumption {
  seat: Seat;
  question: string;
  answer: string;
}

export interface Plan {
  seat: Seat;
  /** The seat's answers, in order. Those that are due after the first roll are given wherever they fit. */
  keys: readonly string[];
  /** The answers that the action has had already. */
  given: readonly string[];
  /** Whether the seat has its own failed rolls made again, for as long as it can. */
  rerolls: boolean;
}

interface Choice {
  option: unknown;
  /** Its place among the plan's keys, if it is one of them. */
  planned?: number;
}

/** Answers every prompt that comes up while the odds are worked out, and notes what it assumed. */
export class Policy {
  /** The names of the ways in which the seat rerolled. */
  readonly rerolls = new Set<string>();
  readonly #assumptions = new Map<string, Assumption>();
  readonly #plan: Plan;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  get assumptions(): Assumption[] {
    return [...this.#assumptions.values()];
  }

  /** `used` has the places in the plan of the keys that this run has given so far. */
  answer(position: Position, prompt: Prompt, used: readonly number[], hasRolled: boolean): Choice {
    const next = (used.at(-1) ?? -1) + 1;
    return this.#planned(position, prompt, next, hasRolled) ?? { option: this.#assumed(position, prompt) };
  }

  #assumed(position: Position, prompt: Prompt): unknown {
    if (isForced(prompt)) return prompt.options[0];
    const { question, seat, options, about } = prompt;
    const table = position.tableFor(seat);
    const mayReroll = seat === this.#plan.seat && this.#plan.rerolls;
    const reroll = mayReroll ? question.interruption?.reroll?.(options, about, seat) : undefined;
    if (reroll !== undefined) {
      this.rerolls.add(question.show(table, reroll, about).label);
      return reroll;
    }
    const option = question.interruption ? unaskedAnswer(prompt) : this.#ordinary(position, prompt);
    const name = `${seat} ${question.id}`;
    const goesWithoutSaying = seat === this.#plan.seat && question.interruption?.reroll !== undefined;
    if (!goesWithoutSaying && !this.#assumptions.has(name)) {
      const answer = question.show(table, option, about).label;
      this.#assumptions.set(name, { seat, question: question.text(table, about, seat), answer });
    }
    return option;
  }

  #planned(position: Position, prompt: Prompt, next: number, hasRolled: boolean): Choice | undefined {
    const { seat, keys } = this.#plan;
    if (prompt.seat !== seat || next === keys.length) return undefined;
    // Whether to interrupt depends on the dice, so an answer that suited one result is not given for all.
    if (hasRolled && prompt.question.interruption) return undefined;
    for (let at = next; at < (hasRolled ? keys.length : next + 1); at++) {
      const option = optionFor(position.tableFor(seat), prompt, must(keys[at], "key"));
      if (option !== undefined) return { option, planned: at };
    }
    if (hasRolled || isForced(prompt)) return undefined;
    throw new InputError(`"${keys[next]}" is not a legal answer just now.`);
  }

  #ordinary(position: Position, prompt: Prompt): unknown {
    const { question, options } = prompt;
    const assumed = question.assumed?.(options, [...this.#plan.given, ...this.#plan.keys]);
    if (assumed !== undefined) return assumed;
    const ratings = ratingsOf(position, prompt);
    return options[ratings.indexOf(Math.max(...ratings))];
  }
}
