import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect } from "vitest";
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { InputError } from "../../src/engine/errors.ts";
import { Match } from "../../src/engine/match.ts";
import { requireName } from "../../src/engine/names.ts";
import { chooseRules } from "../../src/engine/rule-choices.ts";
import type { Libraries } from "../../src/formats/libraries.ts";
import { Library } from "../../src/formats/library.ts";
import { toy, toySetup } from "../engine/toy.ts";

export const TOY_CONTENT = join(import.meta.dirname, "toy");

/** These games, each with the toy's content. */
export function librariesOf(...games): Libraries {
  const libraries = new Map(games.map((game) => [game.id, new Library(game, TOY_CONTENT)]));
  const ids = [...libraries.keys()];
  return { ids, open: async (typed) => libraries.get(requireName("game", typed, ids)) };
}

export const TOYS = librariesOf(toy);

/** A folder that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "houserules-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return {
    folder,
    write(name, contents) {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, contents);
      return path;
    },
  };
}

/** The message of the InputError that `work` must throw, with any folders left out of it. */
export async function refusalOf(work) {
  const error = await (async () => work())().then(
    () => expect.fail("It was accepted"),
    (thrown) => thrown,
  );
  if (!(error instanceof InputError)) throw error;
  return error.message.replace(/^\S*[\\/]/, "");
}

/** The record of a whole game between two bots. */
export function playedToy() {
  const { position, record } = Match.start(toy, toySetup(), chooseRules(toy.rules, []).choices);
  playOut(position, [BOTS.greedy, BOTS.random], 1);
  return record;
}

/** The first case needs the tailwind, and the second does not. */
export const TOY_CASES = `version: 1
game: toy
position:
  name: Duel
  seats: [{force: plodders}, {force: {name: "The Others"}}]
cases:
  - name: A tailwind turns a 4 into a hit
    rules: {tailwind: {bonus: 1}}
    play:
      - 1 bold
      - {seat: 1, answer: 2 wary}
      - strike
      - [4]
      - offer: [parry]
      - take
      - [1]
      - edit: {seat: 1, hits: 3}
    expect: {hits: [2, 3], events: [{type: strikes, amount: 5}]}
  - name: Nobody duels alone
    position: {seats: [{force: plodders}]}
    refused: at least 2
`;
