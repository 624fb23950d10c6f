import { expect, test } from "vitest";
import { diceText } from "../../src/games/brikwars/terms/dice-sum.ts";
import { profileOfEntry, profileOptions } from "../../src/games/brikwars/warbands/profile.ts";
import { read, sample } from "./support.ts";

function figuresOf(unit) {
  const { skill, move, armor, attacks, hp } = profileOfEntry(unit, profileOptions({}));
  return [diceText(skill), move, diceText(armor), attacks, hp];
}

test("stat blocks play with the very figures that they give", async () => {
  const { values, points, warnings } = await read(sample("stat-blocks.txt"));
  const [driver, rat, champion] = values;
  expect(figuresOf(rat)).toEqual(["1d8", 6, "1d6+2", 1, 1]);
  expect(figuresOf(champion)).toEqual(["1d6+1", 6, "5", 2, 2]);
  expect(driver).toMatchObject({
    name: "Nail Driver",
    custom: { cost: 8, use: 3, shots: 2, range: 9, damage: "1d6+2" },
  });
  expect(rat).toMatchObject({
    abilities: ["sniper"],
    gear: [driver],
    "declared-cost": 9,
    notes: [
      { name: "Skill", cost: 0, text: "1d6 in the dark" },
      { name: "Smells Awful", cost: -1, text: "Nobody will stand beside him." },
    ],
  });
  // 4, with 1 for Skill, 0.5 for Move, 2 for Armor, 1 - 1 for abilities and 8 for the gun; 4 + 1 + 3 + 0.5 + 1 + 3.
  expect(points).toEqual([8, 15.5, 12.5]);
  expect(warnings).toContain("It is declared at 9 CP, and priced here at 15.5.");
});

test.each([
  ["Cost: 6cp\nSkill: 1d6+1\nMove: 5\nAV: 4 (1d6)", ["1d6+1", 5, "4", 1, 1]],
  ['ACTION - d10\nmovement 4"\narmor: 2d+2', ["1d10", 4, "2d6+2", 1, 1]],
  ["Faction: Pirates\n- Skill: 1d6\n- Move: 7 inches\n- Armor: 3", ["1d6", 7, "3", 1, 1]],
  ['Size: 3"\nStructure Level: 2\nMove: 8"', ["1d6", 8, "2d10", 1, 3]],
])("%j", async (stats, expected) => {
  const { values } = await read(`Gull\n${stats}`);
  expect(values.map((unit) => [unit.name, figuresOf(unit)])).toEqual([["Gull", expected]]);
});

test("a statistic that cannot be read skips its unit, and a stray line is named", async () => {
  const { skipped, warnings } = await read("Here is my army.\nGull\nSkill: good\nMove: 5\nArmor: 4");
  expect(skipped).toEqual(['Gull: Its Skill, "good", cannot be read.']);
  expect(warnings).toEqual(['file:1: This line was not understood: "Here is my army."']);
});

test("a weapon is one from the price list if it has the same figures", async () => {
  const { items, points } = await read(sample("weapons.txt"));
  expect(items).toEqual([
    { item: "heavy-weapon", name: "Marlin Spike", count: 1, size: 1, tags: [], note: "floats" },
    expect.objectContaining({
      item: "explosive",
      custom: { cost: 2, use: 3, shots: 1, range: 0, damage: "2d10" },
    }),
    expect.objectContaining({
      custom: { cost: 9, use: 4, shots: 1, range: 12, damage: "2d6+2" },
      note: 'Range: Max 17".',
    }),
  ]);
  expect(points).toEqual([3, 2, 9]);
});

test("a wiki's table gives a unit for each row", async () => {
  const table =
    '| Class | Equipment | Armor | Skill | Move | Abilities |\n|-|-|-|-|-|-|\n| Scout | Short-Ranged | 4 | 1d6 | 7" | Stealthy, Keen Nose (+1CP) |';
  const { values, points } = await read(table);
  expect(values).toMatchObject([
    {
      name: "Scout",
      gear: [{ item: "short-ranged" }],
      abilities: ["stealthy"],
      notes: [{ name: "Keen Nose", cost: 1 }],
    },
  ]);
  expect(points).toEqual([4 + 1 + 3 + 2 + 1]);
});

test("an army list is priced afresh, and its wrong sums are reported", async () => {
  const { items, warnings } = await read(sample("army.txt"));
  expect(items.at(-1)).toMatchObject({
    name: "Lock Keepers",
    units: [
      { name: "Admiral Weir", stock: "hero", count: 1, gear: [{ item: "hand-weapon" }] },
      { name: "Keeper", stock: "minifig", count: 4, squad: "Towpath Squad", gear: [{ item: "long-ranged" }] },
      { name: "Officer", stock: "officer", count: 1, gear: [{ item: "short-ranged" }, { item: "shield" }] },
    ],
  });
  expect(warnings).toEqual([
    "Its line adds up to 11, not 12.",
    "It is declared at 70 CP, and priced here at 60.",
  ]);
});

test.each([
  "4 x Keeper (4) w/ Long-Ranged (5) = 36",
  "Keeper x4 (4) with Long-Ranged Weapon (5CP) = 36 CP",
  "(4) Keeper (4), Long-Ranged (5) = 36",
  "Keeper (4) w/ Long-Ranged (5) = 36",
  "- 4× Keeper w/ long ranged",
])("%j is four with rifles", async (line) => {
  const { items } = await read(`Lock Keepers (36 CP)\n${line}`);
  expect(items.at(-1)).toMatchObject({
    name: "Lock Keepers",
    units: [{ name: "Keeper", count: 4, gear: [{ item: "long-ranged" }] }],
  });
});

test("a list may name the units that the same post describes", async () => {
  const { items } = await read(`${sample("stat-blocks.txt")}\nBilge Crew - 31 CP\n2x Bilge Rat = 31`);
  expect(items.at(-1)).toMatchObject({
    name: "Bilge Crew",
    units: [{ count: 2, base: { skill: "1d8" }, gear: [{ name: "Nail Driver" }] }],
  });
});

test("the generator's values are left behind", async () => {
  const { items, points } = await read(sample("generator.json"));
  // A minifig with a 3 CP gun; and Size 4 at Level 2, with 8" of Move.
  expect(points).toEqual([7, 12, undefined]);
  expect(items[2]).toMatchObject({
    summary: "Not enforced: Nobody swims.",
    units: [
      { count: 3, squad: "Deck", gear: [{ item: "short-ranged", name: "Gun" }] },
      {
        count: 1,
        creation: { size: 4, level: 2, move: 8 },
        notes: [{ name: "Winch", text: "<b>Pulls</b>" }, { name: "Deflection" }],
      },
    ],
  });
});
