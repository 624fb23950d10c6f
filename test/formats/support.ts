import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { InputError } from "../../src/engine/errors.ts";
import { Match } from "../../src/engine/record/match.ts";
import { chooseRules } from "../../src/engine/rule-choices.ts";
import { toy, toySetup } from "../engine/toy.ts";
import { toyLibraries } from "../engine/toy-library.ts";
import { scratchFolder } from "../support/scratch.ts";

export const TOY_CONTENT = join(import.meta.dirname, "..", "engine", "toy-content");

export const TOYS = toyLibraries([toy]);

let folder: string | undefined;

/** A path in a folder that lasts as long as the test. */
export function scratch(name = "") {
  if (folder === undefined) {
    folder = scratchFolder();
    onTestFinished(() => {
      folder = undefined;
    });
  }
  return join(folder, name);
}

export function write(name, contents) {
  const path = scratch(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

/** The message of the InputError that `work` must throw, with any folders left out of it. */
export async function refusalOf(work) {
  const error = await (async () => work())().then(
    () => expect.fail("It was accepted"),
    (thrown) => thrown,
  );
  if (!(error instanceof InputError)) throw error;
  return error.message.replace(/^(\w:)?[^:]*[\\/](?=[^:]*:)/, "");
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
  seats: [{force: blue}, {force: {name: "The Others"}}]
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
    position: {seats: [{force: blue}]}
    refused: at least 2
`;
