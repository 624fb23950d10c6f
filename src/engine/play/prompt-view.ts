import { InputError } from "../errors.ts";
import type { OptionDisplay, Prompt } from "../procedure.ts";
import { optionFor } from "../question.ts";
import type { Seat, Table } from "../table.ts";
import type { Position } from "./position.ts";

export interface OptionView extends OptionDisplay {
  key: string;
  /** Choosing it commits to nothing: this is the prompt that would follow. */
  next?: PromptView;
  /** It may have a `next`, which a preview of this prompt would give. */
  narrows?: true;
}

/** A prompt as its own seat is shown it. Plain JSON. */
export interface PromptView {
  id: string;
  seat: Seat;
  text: string;
  detail?: string;
  subject?: string;
  options: OptionView[];
  whyNot: Record<string, string>;
  setUp?: true;
  interruption?: string;
  /** Answers other than those listed may be legal. */
  open?: true;
}

function viewOfPrompt(table: Table, { question, seat, options, about }: Prompt): PromptView {
  return {
    id: question.id,
    seat,
    text: question.text(table, about, seat),
    detail: question.detail?.(table, about, seat),
    subject: question.subject?.(about),
    options: options.map((option) => ({
      key: question.key(option),
      ...question.show(table, option, about),
      ...(question.narrows?.(option) && { narrows: true }),
    })),
    whyNot: question.whyNot?.(table, about, seat) ?? {},
    setUp: question.setUp,
    interruption: question.interruption?.id,
    ...(question.accept && { open: true }),
  };
}

/**
 * The prompt that `seat` would have after the narrowing answers in `draft`, with one more level looked ahead.
 * The position is left as it was. Undefined if the seat has nothing to decide.
 */
export function previewPrompt(
  position: Position,
  seat: Seat,
  draft: readonly string[] = [],
): PromptView | undefined {
  const view = promptAfter(position, seat, draft);
  if (!view && draft.length > 0) throw new InputError(`"${draft.join(", ")}" cannot be looked ahead to now.`);
  for (const option of view?.options ?? []) {
    if (option.narrows) option.next = promptAfter(position, seat, [...draft, option.key]);
  }
  return view;
}

function promptAfter(position: Position, seat: Seat, draft: readonly string[]): PromptView | undefined {
  let events = 0;
  const ahead = draft.length === 0 ? position : position.copy({ trail: false, onEvent: () => events++ });
  const eventsBefore = events;
  for (const key of draft) {
    const prompt = ahead.promptFor(seat);
    const option = prompt && optionFor(ahead.tableFor(seat), prompt, key);
    if (!prompt || option === undefined || !prompt.question.narrows?.(option)) return undefined;
    ahead.pick(prompt, option);
  }
  const prompt = ahead.promptFor(seat);
  return prompt && events === eventsBefore ? viewOfPrompt(ahead.tableFor(seat), prompt) : undefined;
}
