/** Random play on the shipped maps seldom fights, so these hold crowded tables to the same contract. */

import { expect, test } from "vitest";
import { BOTS } from "../../../src/bots/bots.ts";
import { playOut } from "../../../src/bots/play-out.ts";
import { Position } from "../../../src/engine/play/position.ts";
import { Rulebook } from "../../../src/engine/rulebook.ts";
import { inspect } from "../../contract/inspection.ts";
import { trial } from "../../contract/trials.ts";
import { repeats } from "../../support/repeats.ts";
import { problemsIn } from "./invariants.ts";
import { brawl, game } from "./tables.ts";

const { BRAWLS = "60", DEEP_BRAWLS = repeats(2, 1) } = process.env;

test("brawls of 2 to 7 players keep the invariants, and reach the rare corners of the rules", () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < Number(BRAWLS); seed++) {
    const setup = brawl(2 + (seed % 6), seed);
    trial(game, { id: "brawl", setup }, seed, (choices) => {
      const checked = {
        ...game,
        *step(table) {
          yield* game.step(table);
          if (problemsIn(table).length > 0) throw new Error(problemsIn(table).join("; "));
        },
      };
      const box = { game: checked, content: game.prepare(setup), rules: new Rulebook(game.rules, choices) };
      const position = new Position(box, game.start(box.content), { onEvent: ({ type }) => seen.add(type) });
      playOut(position, Array(setup.seats.length).fill(BOTS.random), seed);
    });
  }
  const rare = [
    "joins-side",
    "is-out",
    "treasure-lost",
    "cannot-retreat",
    "holds-reserves",
    "bridges",
    "fades",
  ];
  expect([...seen]).toEqual(expect.arrayContaining(rare));
});

test("brawls keep the contract at every prompt", () => {
  for (let seed = 0; seed < Number(DEEP_BRAWLS); seed++) {
    const setup = brawl(3, seed);
    const play = (rules) => inspect({ game, setup, rules, seed, bot: BOTS.random, problemsIn });
    expect(trial(game, { id: "brawl", setup }, seed, play)).toBeGreaterThan(0);
  }
});
