import { describe, expect, test } from "vitest";
import { readCaseFile } from "../../../src/formats/cases/case-file.ts";
import { rulesOfCase, runCase } from "../../../src/formats/cases/run-case.ts";
import { readGameFile, SHIPPED } from "../../../src/formats/libraries.ts";
import { refusalOf, write } from "../../formats/support.ts";

const SCENARIO = `version: 1
game: heroclix
name: Yard brawl
points: 100
objects: [{weight: light, at: C1}]
maps:
  - name: Yard
    terrain:
      - ". . . . . ."
      - ". . # % . ."
      - ". . . . . ."
    elevation: ["111111", "111111", "112211"]
    stairs: [[B3, C3]]
    walls: [D1|E1]
    starts: ["A1:A3", "F1:F3"]
seats:
  - squares: [A1, A2]
    force:
      name: Watch
      figures:
        - name: Sentry
          points: 50
          unique: true
          traits: [{name: Wary, powers: [stealth]}]
          special-powers: [{name: Cornered, modifiers: [{value: attack, by: 1}]}]
          dial:
            - [8 charge, 10, 16, 2]
            - [7, 9, 15 cornered, 1]
        - {name: Cadet, points: 5, bystander: true, dial: [[6, 8, 14, 1]]}
  - force:
      name: Gang
      figures: [{name: Bruiser, points: 40, dial: [[6, 9, 15, 3]]}]
`;

const library = await SHIPPED.open("heroclix");

async function read(text) {
  const { source } = await readGameFile(write("yard.yaml", text), SHIPPED);
  return library.readScenario(source);
}

function refusesEach(rows) {
  test.each(rows)("%s written as %s", async (right, wrong, line, message) => {
    expect(SCENARIO).toContain(right);
    const refusal = await refusalOf(() => read(SCENARIO.replace(right, wrong)));
    expect(refusal).toContain(message);
    expect(refusal).toContain(`yard.yaml:${line}:`);
  });
}

test("a scenario can hold its own map and figures, and reads powers as they are printed", async () => {
  const { maps, seats } = await read(SCENARIO.replace("8 charge", "8 Leap/Climb"));
  expect(maps[0].terrain).toEqual(["......", "..#%..", "......"]);
  expect(seats[0].force.figures[0].dial[0][0]).toEqual({ value: 8, power: "leap-climb" });
});

describe("a bad figure is refused", () => {
  refusesEach([
    ["8 charge", "8 chrage", 27, "chrage"],
    ["8 charge", "8 toughness", 27, "Toughness goes in the defense slot"],
    ["8 charge", "charge", 27, "Write a number, and then any power"],
    ["8 charge", "-8", 27, "is not a slot"],
    ["10, 16, 2]", "10, 16]", 27, "A click has four slots"],
    ["name: Cornered", "name: Charge", 25, "Another power has this name"],
    ["[stealth]", "[invisibility]", 24, "invisibility"],
    ["value: attack", "value: luck", 25, "luck"],
    ["unique: true", "size: huge", 23, "huge"],
    ["unique: true", "rang: 4", 23, 'Did you mean "range"'],
    ["points: 50", "points: lots", 22, "points"],
    ["unique: true", "bystander: true", 26, "A bystander has one click"],
  ]);
});

describe("a bad map is refused", () => {
  refusesEach([
    [". . # % . .", ". . # ? . .", 8, 'Row 2 has "?"'],
    [". . # % . .", ". . # % .", 8, "Row 2 has 5 squares, but row 1 has 6"],
    [', "112211"', "", 12, "same size as the terrain"],
    ['"112211"', '"110011"', 12, 'Row 3 has "0"'],
    ["[B3, C3]", "[A3, C3]", 13, "two neighbouring squares"],
    ["[B3, C3]", "[A3, B3]", 13, "on different levels"],
    ["D1|E1", "D1|E2", 14, "is not an edge"],
    ["D1|E1", "F1 east", 14, "must lie between squares of the map"],
    ["D1|E1", "A1 north", 14, "must lie between squares of the map"],
    ['"F1:F3"', '"F1:F4"', 15, "F4 is off the map"],
    ['"F1:F3"', '"A3:F3"', 15, "must not overlap"],
    [', "F1:F3"', "", 15, "opposite pairs"],
    ['starts: ["A1:A3", "F1:F3"]', "", 7, "Yard has no starting areas"],
  ]);
});

describe("a bad force is refused", () => {
  refusesEach([
    ["points: 50", "points: 96", 18, "Watch costs 101 points, over the build total of 100"],
    ["name: Cadet", "name: sentry, unique: true", 18, "is Unique, so Watch may have only one"],
    ["name: Bruiser", "name: Bruiser, bystander: true", 30, "Gang needs a character that is not a bystander"],
    ["[{name: Bruiser", "[nobody-at-all, {name: Bruiser", 32, "nobody-at-all"],
    ["name: Bruiser", "name: Bruiser, base: [6, 6]", 7, "The forces do not fit on Yard"],
  ]);
});

describe("a bad scenario is refused", () => {
  refusesEach([
    ["seats:\n", "seats:\n  - force: night-patrol\n", 16, "HeroClix has two seats"],
    ["at: C1", "at: C2", 5, "C2 is blocking terrain"],
    ["at: C1", "at: C9", 5, "C9 is off Yard"],
    ["at: C1}", "at: C1}, {weight: heavy, at: c1}", 5, "C1 is taken"],
    ["[A1, A2]", "[A1, A1]", 17, "A1 is taken"],
    ["[A1, A2]", "[A1, 2A]", 17, "is not a square"],
    ["unique: true", "base: [2, 2]", 17, "A2 is taken"],
  ]);
});

describe("a case's position is refused", () => {
  test.each([
    ["figures: {hero: {}}", "It needs a square"],
    ["start: set-up, figures: {hero: {}, pal: {at: A1}, foe: {seat: 1}}", "It needs a square"],
    ["figures: {hero: {at: A1, sideline: true}}", "sideline has no square"],
    ["figures: {hero: {at: M1}}", "M1 is off the map"],
    ["figures: {hero: {at: A1, click: 7}}", "no click 7"],
    ["figures: {hero: {at: A1, base: [2, 2]}, pal: {at: B2}}", "pal does not fit on B2"],
    ["map: {terrain: ['.#']}, figures: {hero: {at: B1}}", "hero does not fit on B1"],
    ["themes: [Watch], figures: {hero: {at: A1}}", "Nobody in seat 0 has the keyword Watch"],
  ])("%s", async (position, message) => {
    const text = `version: 1\ngame: heroclix\ncases: [{name: Bad, position: {${position}}, refused: ${message}}]`;
    const [only] = await readCaseFile(write("bad.yaml", text), SHIPPED);
    expect(runCase(only, rulesOfCase(only).choices)).toBeUndefined();
  });
});
