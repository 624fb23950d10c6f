import { must } from "../engine/errors.ts";
import type { Position } from "../engine/play/position.ts";
import type { Prompt } from "../engine/procedure.ts";
import { optionFor } from "../engine/question.ts";
import { pickOne, type Random } from "../engine/random.ts";

/** Takes the option that the game's judgement rates highest, looking only at what its seat may know. */
export function greedy(position: Position, prompt: Prompt, random: Random): unknown {
  const { secrets } = position.box.game;
  if (!secrets || secrets.areAllOut?.(position.table)) return bestRated(position, prompt, random);
  const imagined = position.redrawn(prompt.seat, random);
  const same = must(imagined.promptFor(prompt.seat), "prompt in the redrawn position");
  return optionAt(position, prompt, same.question.key(bestRated(imagined, same, random)));
}

/** The option of this position's prompt that was chosen, by its key, in a copy. */
export function optionAt(position: Position, prompt: Prompt, key: string): unknown {
  const option = optionFor(position.tableFor(prompt.seat), prompt, key);
  if (option === undefined) throw new Error(`The prompt "${prompt.question.id}" has no option "${key}"`);
  return option;
}

/** It looks at the whole table, secrets too. */
export function ratingsOf(position: Position, prompt: Prompt): number[] {
  const { id } = prompt.question;
  const judge = position.box.game.judges.find(({ question }) => question === id);
  return must(judge, `judge of "${id}"`).rate(position.tableFor(prompt.seat), prompt);
}

export function bestRated(position: Position, prompt: Prompt, random: Random): unknown {
  const ratings = ratingsOf(position, prompt);
  const best = ratings.reduce((a, b) => Math.max(a, b));
  return pickOne(
    random,
    prompt.options.filter((_, at) => ratings[at] === best),
  );
}
