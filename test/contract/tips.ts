/** Whether a scenario's tips would ever be shown. It is bundled, so it imports nothing of the test runner's. */
import type { Bot } from "../../src/bots/bot.ts";
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import type { Game, Setup } from "../../src/engine/contract/game.ts";
import { Position } from "../../src/engine/play/position.ts";
import type { RuleChoices } from "../../src/engine/rule-choices.ts";
import { Rulebook } from "../../src/engine/rulebook.ts";

const MOST_GAMES = 60;

/** Bots play until every tip's prompt or event has come up. Gives those that never did. */
export function momentsMissed(game: Game, setup: Setup, choices: RuleChoices): string[] {
  const box = { game, content: game.prepare(setup), rules: new Rulebook(game.rules, choices) };
  const missed = new Set(setup.tips.map(({ when }) => when));
  for (let seed = 0; seed < MOST_GAMES && missed.size > 0; seed++) {
    const bot = seed % 2 === 0 ? BOTS.random : BOTS.greedy;
    const watched: Bot = {
      ...bot,
      choose(position, prompt, random) {
        missed.delete(prompt.question.id);
        return bot.choose(position, prompt, random);
      },
    };
    const position = new Position(box, game.start(box.content), {
      trail: game.secrets !== null,
      onEvent: ({ type }) => void missed.delete(type),
    });
    playOut(
      position,
      setup.seats.map(() => watched),
      seed,
    );
  }
  return [...missed];
}
