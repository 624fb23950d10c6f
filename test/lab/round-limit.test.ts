import { expect, test } from "vitest";
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { prepared } from "../../src/engine/play/boxes.ts";
import { Position } from "../../src/engine/play/position.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";

async function endsOnLimit(id: string, scenario: string, changes: object) {
  const library = await SHIPPED.open(id);
  const { game } = library;
  const setup = { ...library.scenario(scenario), ...changes };
  const box = prepared(game, setup).boxWith(library.rules(setup.rules).choices);
  const position = new Position(box, game.start(box.content), { trail: true });
  const bots = setup.seats.map(() => BOTS.greedy);
  playOut(position, bots, 1);
  return game.measures.find(({ id }) => id === "round-limit").of(position.table, []);
}

test.each([
  ["heroclix", "back-alley", { rounds: 1 }, { rounds: 1000 }],
  ["horrorclix", "dead-heat", { rounds: 1 }, { rounds: 1000 }],
  ["dungeons", "smash-and-grab", { rounds: 1 }, { rounds: 1000 }],
  ["brikwars", "showdown", { rounds: 1 }, { rounds: 1000 }],
  ["wizard-kings", "border-feud", { turns: 1, goal: 999 }, { turns: 1, goal: 1 }],
])("the lab tells a game of %s that is cut short from one that is won", async (id, scenario, short, won) => {
  expect(await endsOnLimit(id, scenario, short)).toBe(1);
  expect(await endsOnLimit(id, scenario, won)).toBe(0);
});
