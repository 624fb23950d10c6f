import { must } from "../errors.ts";
import { ownRuleJudge } from "../own/notes.ts";
import type { Prompt } from "../procedure.ts";
import type { Position } from "./position.ts";

/** What the game's judgement makes of each of a prompt's options. It looks at the whole table, secrets too. */
export function ratingsOf(position: Position, prompt: Prompt): number[] {
  const { id } = prompt.question;
  const judge =
    id === ownRuleJudge.question
      ? ownRuleJudge
      : position.box.game.judges.find(({ question }) => question === id);
  return must(judge, `judge of "${id}"`).rate(position.tableFor(prompt.seat), prompt);
}
