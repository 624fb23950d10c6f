import { BOTS } from "../../../src/bots/bots.ts";
import { Position, tableOn } from "../../../src/engine/play/position.ts";
import { isForced } from "../../../src/engine/question.ts";
import { stream } from "../../../src/engine/random.ts";
import { Rulebook } from "../../../src/engine/rulebook.ts";
import { SHIPPED } from "../../../src/formats/libraries.ts";

export const library = await SHIPPED.open("horrorclix");

/** A position written as in a case, and played on to its first real choice. */
export function positionOf(written: unknown, changes = []) {
  const { game } = library;
  const { setup, arrange } = library.casePosition.parse(written);
  const box = {
    game,
    content: game.prepare(setup),
    rules: new Rulebook(game.rules, library.rules(undefined, changes).choices),
  };
  const table = tableOn(box, game.start(box.content));
  arrange(table);
  return runOn(new Position(box, table.state, { trail: true }));
}

function runOn(position: Position) {
  while (!position.isOver && (!position.request || position.prompts.some(isForced))) {
    if (position.request) position.pick(position.prompts[0], position.prompts[0].options[0]);
    else position.begin();
  }
  return position;
}

/** The greedy bot's next few answers. */
export function greedyKeys(position: Position, count: number) {
  return Array.from({ length: count }, () => {
    const [prompt] = position.prompts;
    const option = BOTS.greedy.choose(position, prompt, stream(1, "bot"));
    position.pick(prompt, option);
    runOn(position);
    return prompt.question.key(option);
  });
}
