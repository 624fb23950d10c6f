/**
 * The small choices that come up in the middle of a rule. Their options come best first, so the first is the
 * answer of a bot, of Spawn that run by themselves, and of a player who would rather not be asked.
 */

import { type Square, squareName } from "../../../boards/square/squares.ts";
import { draw } from "../../../engine/dice.ts";
import { must } from "../../../engine/errors.ts";
import type { OptionDisplay, Procedure } from "../../../engine/procedure.ts";
import { type Question, question } from "../../../engine/question.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Loot } from "../files/chest-file.ts";
import { nameOf } from "../model/figures.ts";
import type { Figure, Table } from "../model/state.ts";

export interface Choice<T> extends OptionDisplay {
  key: string;
  value: T;
}

export interface Asking {
  text: string;
  detail?: string;
  subject?: string;
  /** For bots to weigh: the figure under attack, and the treasure that is being handed out. */
  target?: Figure;
  loot?: Loot;
  /** For an interruption: the first answer is not obviously as good as any. */
  matters?: boolean;
}

export type RankedQuestion = Question<Table, Choice<unknown>, Asking>;

export const RANKED_QUESTIONS: RankedQuestion[] = [];

export type Chooser = <T>(
  seat: Seat | null,
  choices: ReadonlyArray<Choice<T>>,
  asking: Asking,
) => Procedure<T>;

export function chooser(id: string, traits: { interruption?: string; setUp?: true } = {}): Chooser {
  const asked: RankedQuestion = question({
    id,
    key: ({ key }) => key,
    text: (_table, { text }) => text,
    detail: (_table, { detail }) => detail ?? "",
    show: (_table, { key: _key, value: _value, ...display }) => display,
    subject: ({ subject }) => subject,
    ...(traits.setUp && { setUp: true }),
    ...(traits.interruption && {
      interruption: {
        id: traits.interruption,
        unasked: (options) => must(options[0], "first option"),
        couldHelp: (_table, { matters }) => matters ?? true,
      },
    }),
  });
  RANKED_QUESTIONS.push(asked);
  return function* <T>(seat: Seat | null, choices: ReadonlyArray<Choice<T>>, asking: Asking): Procedure<T> {
    const choice = seat === null ? must(choices[0], "first choice") : yield* asked.ask(seat, choices, asking);
    return choice.value as T;
  };
}

export function squareChoice(square: Square): Choice<Square> {
  const name = squareName(square);
  return { key: name, label: name, kind: "square", place: name, value: square };
}

export function figureChoice(table: Table, figure: Figure): Choice<Figure> {
  return { key: figure.id, label: nameOf(table, figure), kind: "figure", piece: figure.id, value: figure };
}

export function wordChoice<T>(key: string, label: string, value: T): Choice<T> {
  return { key, label, value };
}

/** Lowest first. Equals keep their order. */
export function sortedBy<T>(items: readonly T[], rank: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, rank: rank(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** Takes one thing blind. */
export function* drawFrom<T>(items: readonly T[], by: Seat, purpose: string): Procedure<T> {
  const isSettled = items.every((item) => item === items[0]);
  const drawn = isSettled ? 0 : yield* draw(items.length, { by, for: purpose });
  return must(items[drawn], "thing to draw");
}
