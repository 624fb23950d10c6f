import { must } from "../engine/errors.ts";
import { highest } from "../engine/lists.ts";
import type { Position } from "../engine/play/position.ts";
import { ratingsOf } from "../engine/play/ratings.ts";
import type { Prompt } from "../engine/procedure.ts";
import { optionFor } from "../engine/question.ts";
import { pickOne, type Random } from "../engine/random.ts";
import type { Seat } from "../engine/table.ts";

/** Takes the option that the game's judgement rates highest, looking only at what its seat may know. */
export function greedy(position: Position, prompt: Prompt, random: Random): unknown {
  const imagined = imaginedBy(prompt.seat, position, random);
  if (imagined === position) return bestRated(position, prompt, random);
  const same = must(imagined.promptFor(prompt.seat), "prompt in the redrawn position");
  return optionAt(position, prompt, same.question.key(bestRated(imagined, same, random)));
}

/** The option of this position's prompt that was chosen, by its key, in a copy. */
export function optionAt(position: Position, prompt: Prompt, key: string): unknown {
  const option = optionFor(position.tableFor(prompt.seat), prompt, key);
  if (option === undefined) throw new Error(`The prompt "${prompt.question.id}" has no option "${key}"`);
  return option;
}

/** The position with whatever the seat does not know made up afresh: itself, if nothing is hidden just now. */
export function imaginedBy(seat: Seat, position: Position, random: Random): Position {
  const { secrets } = position.box.game;
  return !secrets || secrets.areAllOut?.(position.table) ? position : position.redrawn(seat, random);
}

function bestRated(position: Position, prompt: Prompt, random: Random): unknown {
  const ratings = ratingsOf(position, prompt);
  return pickOne(
    random,
    highest(prompt.options, (_, at) => ratings[at] as number),
  );
}
