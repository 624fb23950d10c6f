import { BOTS, type Bot, needsTrail } from "../src/bots/bots.ts";
import { playOut } from "../src/bots/play-out.ts";
import { Position } from "../src/engine/position.ts";
import { Rulebook } from "../src/engine/rulebook.ts";
import { SHIPPED } from "../src/formats/libraries.ts";
import { type Pace, paceOf } from "./support/measure.ts";
import { report } from "./support/report.ts";

const SECONDS = 2;

const named = process.argv.slice(2);
const rows: Array<Array<string | number>> = [];
for (const id of named.length > 0 ? named : SHIPPED.ids) {
  const library = await SHIPPED.open(id);
  const { game } = library;
  const setup = library.scenario();
  const rules = new Rulebook(game.rules, library.rules(setup.rules).choices);
  const box = { game, content: game.prepare(setup), rules };
  const paceWith = (bot: Bot): Pace =>
    paceOf((seed) => {
      const trail = needsTrail(game, [bot]);
      const position = new Position(box, game.start(box.content), { trail });
      const bots = setup.seats.map(() => bot);
      return playOut(position, bots, seed).decisions;
    }, SECONDS);
  const random = paceWith(BOTS.random);
  rows.push([game.name, random.counted, random.runs, paceWith(BOTS.greedy).runs]);
}
report("Each game's first scenario, a second", [
  ["Game", "Random decisions", "Random games", "Greedy games"],
  ...rows,
]);
