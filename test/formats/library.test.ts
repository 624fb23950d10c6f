import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { detailsOf, summaryOf } from "../../src/formats/catalogue.ts";
import { Library } from "../../src/formats/library.ts";
import { toy } from "../engine/toy.ts";
import { refusalOf, scratch, TOY_CONTENT, write } from "./support.ts";

const library = new Library(toy, TOY_CONTENT);

/** The toy's content with one file added or replaced. */
function libraryWith(name, text) {
  cpSync(TOY_CONTENT, scratch(), { recursive: true });
  write(name, `version: 1\n${text}`);
  return new Library(toy, scratch());
}

const forcesOf = (setup) => setup.seats.map(({ force }) => force.name);

test("scenarios are listed in their order, with their rule sets and forces", () => {
  expect(summaryOf(library).scenarios).toEqual([
    {
      id: "duel",
      name: "Duel",
      summary: "",
      seats: 2,
      fewestSeats: 2,
      ruleSet: "house",
      forces: ["red", "blue"],
    },
    {
      id: "brawl",
      name: "Brawl",
      summary: "",
      seats: 3,
      fewestSeats: 3,
      ruleSet: "plain",
      forces: ["red", "blue", null],
    },
  ]);
});

test("a scenario comes with its content in place, and the first is the default", () => {
  expect(library.scenario().seats).toEqual([
    { force: { name: "Red", abilities: [] } },
    { force: { name: "Blue", abilities: [] } },
  ]);
  expect(library.scenario(" BRAWL")).toMatchObject({ rounds: 2, rules: "plain" });
});

test("some seats' forces can be swapped, which leaves the scenario as it was", async () => {
  expect(forcesOf(library.scenario("brawl", [null, "Red"]))).toEqual(["Red", "Red", "Green"]);
  expect(library.scenario("brawl", ["blue"]).rules).toBe("plain");
  expect(forcesOf(library.scenario("brawl"))).toEqual(["Red", "Blue", "Green"]);
  expect(await refusalOf(() => library.scenario("duel", ["blu"]))).toBe(
    'There is no force "blu". Did you mean "blue"?',
  );
  expect(await refusalOf(() => library.scenario("duel", [null, null, "blue"]))).toBe(
    "Duel has 2 seats, not 3.",
  );
});

test("an id cannot lead out of its folder", async () => {
  expect(await refusalOf(() => library.scenario("../forces/blue"))).toContain("There is no scenario");
});

test("a broken force is blamed in its own file, and only when it is wanted", async () => {
  const broken = libraryWith("forces/blue.yaml", "name: Blue\nabilites: []");
  expect(broken.scenarios()).toHaveLength(2);
  expect(await refusalOf(() => broken.scenario())).toBe(
    'blue.yaml:3: There is no field "abilites". Did you mean "abilities"?',
  );
});

test("a scenario's unknown rule set is refused", async () => {
  const broken = libraryWith("scenarios/duel.yaml", "name: Duel\nrules: hose\nseats: []");
  expect(await refusalOf(() => broken.scenario("duel"))).toBe(
    'duel.yaml:3: rules: There is no rule set "hose". Did you mean "house"?',
  );
});

test("a rule set changes everything-on, and further changes go on top", () => {
  expect(library.rules()).toMatchObject({
    choices: { tailwind: { on: true }, flourish: { on: true } },
    notices: [],
  });
  expect(library.rules("plain")).toMatchObject({
    choices: { tailwind: { on: false }, flourish: { on: false }, keen: { on: true } },
    notices: ["flourish is off too, because it needs tailwind."],
  });
  expect(library.rules("plain", [{ rule: "tailwind", value: "on" }]).choices.flourish.on).toBe(true);
  const gale = libraryWith("rule-sets/gale.yaml", "Name: Gale\nRules: {Tailwind: {Bonus: 3}, keen: No}");
  expect(gale.rules("gale").choices).toMatchObject({
    tailwind: { on: true, settings: { bonus: 3 } },
    keen: { on: false },
  });
});

test.each([
  ["talwind: off", '4: rules.talwind: There is no rule "talwind". Did you mean "tailwind"?'],
  ["tailwind: maybe", '4: rules.tailwind: tailwind must be on or off, not "maybe".'],
  ["tailwind:", "4: rules.tailwind: This must be on, off or a setting's value, not empty."],
  ["striking: off", "4: rules.striking: striking is fixed: it cannot be turned off."],
  [
    "tailwind:\n    bonus: 4",
    '5: rules.tailwind.bonus: tailwind.bonus must be a whole number from 0 to 3, not "4".',
  ],
])("a rule set with %j is refused", async (rule, message) => {
  const broken = libraryWith("rule-sets/gale.yaml", `name: Gale\nrules:\n  ${rule}`);
  expect(await refusalOf(() => broken.rules("gale"))).toBe(`gale.yaml:${message}`);
});

test("a game's details are plain JSON, with every rule set and force", () => {
  const details = detailsOf(library);
  expect(JSON.parse(JSON.stringify(details))).toEqual(details);
  expect(details.ruleSets.map(({ id, choices }) => [id, choices.tailwind.on])).toEqual([
    ["house", true],
    ["plain", false],
  ]);
  expect(details.forces.map(({ id }) => id)).toEqual(["blue", "red"]);
});
