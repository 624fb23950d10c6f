import { describe, expect, test } from "vitest";
import { InputError } from "../../src/engine/errors.ts";
import { readCaseFile } from "../../src/formats/cases/case-file.ts";
import { keysLike, mismatchOf } from "../../src/formats/cases/matching.ts";
import { rulesOfCase, runCase } from "../../src/formats/cases/run-case.ts";
import { toy } from "../engine/toy.ts";
import { toyLibraries } from "../engine/toy-library.ts";
import { refusalOf, write } from "./support.ts";

/** The toy, with positions that start after the charms are hidden, and without shields if `order` is 0. */
const game = {
  ...toy,
  cases: {
    ...toy.cases,
    position: (shelf) =>
      toy.stock(shelf).scenarios.transform((setup) => ({
        setup,
        arrange({ state, rules }) {
          if (setup.name === "Gale" && rules.isOn("tailwind")) throw new InputError("Too windy to duel.");
          if (setup.name !== "Hiding") state.round = 1;
          if (setup.order === 0) for (const duellist of state.duellists) duellist.shields = 0;
        },
      })),
  },
};

const HEAD = `version: 1
game: toy
position: {name: Duel, order: 0, seats: [{force: blue}, {force: blue}]}
cases:
  - name: The case
`;

/** Runs one case, whose first line is line 6. Gives "line: problem", or undefined if it holds. */
async function outcomeOf(lines, overrides = {}, played = game) {
  const file = write("case.yaml", HEAD + lines.map((line) => `    ${line}\n`).join(""));
  const [only] = await readCaseFile(file, toyLibraries([played]));
  const failure = runCase(only, rulesOfCase(only, overrides).choices);
  return failure && `${failure.line}: ${failure.problem}`;
}

const FIRST_PROMPT = 'Seat 0 is asked "action" (Choose your action). Legal: strike, walk, peek, pass.';
const HIT = "play: [strike, [4], [1]]";

describe("a case holds", () => {
  test.each([
    [
      "with a forced prompt left out",
      [HIT, "expect: {hits: [2, 0], seat: 1, prompt: action, roll: null, round: 1, winners: null}"],
    ],
    [
      "with a forced prompt answered, in one string and any case",
      ["play: [Strike SEAT1, [3]]", "expect: {Hits: [0, 0]}"],
    ],
    [
      "with an answer that is not listed",
      ["play: [walk, {offer: 2.5}, {refuse: [10, far]}, 2.5]", "expect: {events: [{amount: 2.5}]}"],
    ],
    ["with checks of a forced prompt", ["play: [strike, {offer: seat-1, refuse: seat-0}]"]],
    ["in mid-action, if it says so", ["play: [strike]", "expect: {roll: striking, prompt: null, seat: 0}"]],
    [
      "with events in order, since the last expect",
      [
        "play: [strike, [4], [6], {expect: {events: [{type: strikes, dice: [4]}, {type: flourishes}]}}, pass]",
        "expect: {events: []}",
      ],
    ],
    [
      "to the end of the game",
      [
        "position: {rounds: 1}",
        "play: [strike, [6], [1], pass]",
        "expect: {winners: [0], prompt: null, seat: null}",
      ],
    ],
    ["with its own rule set", ["rule-set: plain", "play: [strike, [4]]", "expect: {hits: [0, 0]}"]],
    [
      "with its own rules",
      ["rules: {tailwind: {bonus: 3}, flourish: off}", "play: [strike, [2]]", "expect: {hits: [2, 0]}"],
    ],
    [
      "with an edit, even after a look at the next prompt",
      [
        "play: [pass, {offer: pass}, {edit: {seat: 1, hits: 5}}]",
        "expect: {hits: [0, 5], seat: 1, events: [{type: is given}]}",
      ],
    ],
    [
      "with seats that plan at once",
      [
        "position: {name: Hiding}",
        "play: [{seat: 1, answer: 2 bold}, {seat: 0, refuse: bold}, 3, wary]",
        "expect: {events: [{seat: 0, amount: 3}, {seat: 1, amount: 2}]}",
      ],
    ],
    ["with a position that the game refuses", ["position: {name: Gale}", "refused: WINDY"]],
    ["with a position that cannot be read", ["position: {seats: []}", "refused: at least 2"]],
  ])("%s", async (_name, lines) => {
    expect(await outcomeOf(lines)).toBeUndefined();
  });
});

describe("a case fails", () => {
  test.each([
    ["on a wrong fact", [HIT, "expect:", "  round: 1", "  hits: [0, 2]"], "9: hits is [2,0], not [0,2]."],
    ["on part of a list", [HIT, "expect: {hits: [2]}"], "7: hits is [2,0], not [2]."],
    [
      "on a misspelt fact, even one expected to be null",
      ["expect: {hots: null}"],
      '6: There is no fact "hots". Did you mean "hits"?',
    ],
    [
      "on an illegal answer",
      ["play:", "  - jump", "expect: {round: 1}"],
      `7: "jump" is not legal. ${FIRST_PROMPT}`,
    ],
    [
      "on a legal refusal",
      ["play: [{refuse: [jump, Walk]}]"],
      `6: "Walk" should be refused, but is not. ${FIRST_PROMPT}`,
    ],
    ["on a missing offer", ["play: [{offer: jump}]"], '6: "jump" should be offered, but is not.'],
    [
      "on a refusal with no prompt",
      ["play: [strike seat-1, {refuse: jump}]"],
      '6: There is no prompt to refuse "jump". Seat 0 is to roll 1d6',
    ],
    ["on the wrong seat", ["play: [{seat: 1, refuse: jump}]"], "6: Seat 1 is not being asked."],
    ["on dice that are not wanted", ["play: [[3]]"], `6: The dice [3] are not wanted. ${FIRST_PROMPT}`],
    [
      "on impossible dice",
      ["play: [strike, [7]]"],
      '6: The dice [7] are not wanted. Seat 0 is to roll 1d6 for "striking".',
    ],
    ["on missing dice", ["play: [strike]", "expect: {hits: [0, 0]}"], "5: The case ends in mid-action"],
    [
      "on a missing answer",
      ["position: {order: 1}", "play: [strike, [6]]", "expect: {hits: [0, 0]}"],
      "Legal: take, parry.",
    ],
    [
      "on input left over",
      ["position: {rounds: 1}", "play: [pass pass pass]"],
      '7: "pass" cannot be answered. The game is over: The best score.',
    ],
    [
      "on events out of order",
      [HIT, "expect: {events: [{type: flourishes}, {type: strikes}]}"],
      'No event after that matches {"type":"strikes"}.',
    ],
    ["on an event that differs", [HIT, "expect: {events: [{type: strikes, amount: 4}]}"], '"amount":5'],
    [
      "on an event that was not expected",
      [HIT, "expect: {events: []}"],
      "The events were: strikes, flourishes.",
    ],
    [
      "on an edit in mid-action",
      ["play: [strike, {edit: {seat: 0, hits: 1}}]"],
      "6: An edit must come between actions.",
    ],
    [
      "on an edit that the game refuses",
      ["play: [{edit: {seat: 4, hits: 1}}]"],
      "6: There is no duellist 4.",
    ],
    ["if it checks nothing", [HIT], "5: The case checks nothing"],
    [
      "on a position that is not refused",
      ["refused: windy"],
      '6: The position should be refused for "windy", but is accepted.',
    ],
    [
      "on a refusal that only the file's name matches",
      ["position: {seats: []}", "refused: case.yaml"],
      "7: The position is refused, but not for",
    ],
    [
      "on a position that the rules refuse",
      ["position: {name: Gale}", "expect: {round: 1}"],
      "6: Too windy to duel.",
    ],
  ])("%s", async (_name, lines, message) => {
    expect(await outcomeOf(lines)).toContain(message);
  });

  test("when a change overrides its own rules", async () => {
    const lines = ["rules: {tailwind: on}", HIT, "expect: {hits: [2, 0]}"];
    expect(await outcomeOf(lines, { changes: [{ rule: "tailwind", value: false }] })).toContain(
      "7: The dice [1] are not wanted.",
    );
  });

  test("when a rule throws, or the game never asks", async () => {
    const lines = ["play: [pass]", "expect: {round: 1}"];
    expect(await outcomeOf(lines, {}, { ...game, step: () => null.oops })).toContain(
      "6: A rule broke down: TypeError",
    );
    expect(await outcomeOf(lines, {}, { ...game, *step() {} })).toContain("6: The game runs on");
  });
});

test("expect finishes an action's forced prompts, and leaves the next action's first", async () => {
  const only = (id) => ({
    kind: "prompt",
    seat: 0,
    options: [id],
    question: { id, key: String, text: () => id },
  });
  function* step({ state }) {
    yield only("open");
    yield only("close");
    state.round++;
  }
  const lines = ["play: [{expect: {round: 1, prompt: open}}, open]", "expect: {round: 2, prompt: open}"];
  expect(await outcomeOf(lines, {}, { ...game, step })).toBeUndefined();
});

test.each([
  [["expct: {round: 1}"], '6: There is no field "expct". Did you mean "expect"?'],
  [["expect: {}"], "6: expect: This expects nothing."],
  [["play:", "  - pass", "  - refus: pass"], '8: play[1]: There is no field "refus". Did you mean "refuse"?'],
  [["play: [{seat: 1}]"], "6: play[0]: A step needs one of answer, refuse, offer, edit or expect."],
  [["play: [[3, four]]"], '6: play[0][1]: This must be a number, not "four".'],
  [["play: [{edit: {seat: 0, hit: 1}}]"], '6: There is no field "hit". Did you mean "hits"?'],
  [["position:", "  rounds: many", "expect: {round: 1}"], '7: rounds: This must be a number, not "many".'],
  [
    ["refused: windy", "play: [pass]"],
    "6: refused: A position that is refused cannot also have play or expect.",
  ],
])("%j is unusable, which is not a failure", async (lines, message) => {
  expect(await refusalOf(() => outcomeOf(lines))).toBe(`case.yaml:${message}`);
});

test("a mistake in the defaults is blamed on their line", async () => {
  const file = write("case.yaml", `${HEAD.replace("order: 0", "order: x")}    position: {rounds: 1}\n`);
  const [only] = await readCaseFile(file, toyLibraries([game]));
  expect(await refusalOf(() => runCase(only, rulesOfCase(only).choices))).toMatch(/^case.yaml:3: order:/);
});

test("loose matching never confuses numbers, signs or drawings", () => {
  expect(keysLike("Thug2", ["thug-2", "thug-22"])).toEqual(["thug-2"]);
  expect(keysLike("1,12", ["11,2", "-1,12", "112"])).toEqual([]);
  expect(keysLike("+", ["-"])).toEqual([]);
  expect(keysLike("AB", ["a-b", "ab"])).toHaveLength(2);
  expect(mismatchOf({ power: "Leap/Climb" }, { power: "leap-climb" })).toBeUndefined();
  for (const [expected, actual] of [
    ["a.#", "a#."],
    [-1, 1],
    [1.5, 15],
    [{}, { a: 1 }],
    [null, 0],
    [[], {}],
  ]) {
    expect(mismatchOf({ fact: expected }, { fact: actual })).toBeDefined();
  }
});
