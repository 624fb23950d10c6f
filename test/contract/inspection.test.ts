import { expect, test } from "vitest";
import { BOTS } from "../../src/bots/bots.ts";
import { question } from "../../src/engine/question.ts";
import { chooseRules } from "../../src/engine/rule-choices.ts";
import { toy, toySetup } from "../engine/toy.ts";
import { inspect } from "./inspection.ts";
import { greedysFailures, playRandomGames, trial } from "./trials.ts";

function inspectToy(game, { seats = 2, seed = 1, problemsIn = undefined } = {}) {
  const setup = toySetup(seats);
  return trial(game, { id: "duel", setup }, seed, (rules) =>
    inspect({ game, setup, rules, seed, bot: BOTS.random, problemsIn }),
  );
}

const afterEachStep = (more) => ({
  *step(table) {
    yield* toy.step(table);
    yield* more(table) ?? [];
  },
});
const asking = (spec, options = ["a", "b"]) => ({
  ...afterEachStep(() =>
    question({ id: "motto", key: String, text: () => "Choose", show: () => ({ label: "It" }), ...spec }).ask(
      0,
      options,
      null,
    ),
  ),
  secrets: null,
});

test.each([2, 3, 4, 5, 6, 7, 8, 9])("the toy keeps the contract with %i seats", (seats) => {
  expect(inspectToy(toy, { seats, seed: seats })).toBeGreaterThan(seats * 6);
});

test("the long runs play the toy", () => {
  const setup = toySetup(2, 30);
  expect(playRandomGames(toy, [{ id: "duel", setup }], 1, 50)).toBeGreaterThan(50 * 60);
  expect(greedysFailures(toy, setup, chooseRules(toy.rules, []).choices, 20)).toEqual([]);
});

let stepsEver = 0;

function remember(where, what) {
  where.note = what;
}

test.each([
  ["not plain JSON", afterEachStep(({ state }) => remember(state, undefined))],
  ["the same object as", afterEachStep(({ state }) => remember(state, state.duellists[0]))],
  ["goes on differently", afterEachStep(({ state }) => remember(state, stepsEver++))],
  ["which does not exist", afterEachStep((table) => table.emit({ type: "sighs", rule: "sighing", seat: 0 }))],
  ["Playing changed the set-up", afterEachStep(({ content }) => remember(content, "played"))],
  ['holds "Hello, undefined"', asking({ text: () => "Hello, undefined" })],
  ["two options with the key", asking({}, ["a", "a"])],
  ["Dead end", asking({}, [])],
  ['Missing judge of "novelty"', asking({ id: "novelty" })],
  ["redrawing changes seat", { view: (_setup, state) => state }],
  ["Ending now does not end", { endNow() {} }],
])("a broken game is caught, with its seed: %s", (message, fault) => {
  expect(() => inspectToy({ ...toy, ...fault })).toThrow(new RegExp(`${message}.*with seed 1 and`, "s"));
});

test("a game's own invariants are checked", () => {
  const problemsIn = ({ state }) => (state.round === 3 ? ["too late"] : []);
  expect(() => inspectToy(toy, { problemsIn })).toThrow("In round 3: too late");
});
