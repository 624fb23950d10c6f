import { must } from "../engine/errors.ts";
import type { Position } from "../engine/position.ts";
import type { Prompt } from "../engine/procedure.ts";
import { optionFor } from "../engine/question.ts";
import { pickOne, type Random } from "../engine/random.ts";

/** Takes the option that the game's judgement rates highest, looking only at what its seat may know. */
export function greedy(position: Position, prompt: Prompt, random: Random): unknown {
  const { seat } = prompt;
  if (!position.box.game.secrets) return bestOption(position, prompt, random);
  const imagined = position.redrawn(seat, random);
  const same = must(imagined.promptFor(seat), "prompt in the redrawn position");
  const key = same.question.key(bestOption(imagined, same, random));
  const option = optionFor(position.tableFor(seat), prompt, key);
  if (option === undefined) throw new Error(`The real position has no option "${key}"`);
  return option;
}

function bestOption(position: Position, prompt: Prompt, random: Random): unknown {
  const { id } = prompt.question;
  const judge = position.box.game.judges.find(({ question }) => question === id);
  const ratings = must(judge, `judge of "${id}"`).rate(position.tableFor(prompt.seat), prompt);
  const best = ratings.reduce((a, b) => Math.max(a, b));
  return pickOne(
    random,
    prompt.options.filter((_, at) => ratings[at] === best),
  );
}
