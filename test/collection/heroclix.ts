import { describe, expect, test } from "vitest";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { readCardText } from "../../src/games/heroclix/collection/plain-text.ts";
import { read, sample } from "./support.ts";

const click = (number, more = {}) => ({
  click_number: number,
  speed_value: 8,
  attack_value: 9,
  defense_value: 16,
  damage_value: 2,
  ...more,
});
const plain = {
  unit_id: "tq001",
  name: "Quill",
  type: "character",
  point_values: [50],
  unit_range: 0,
  targets: 1,
  dial: [click(1)],
};

async function unit(changes) {
  const { items, warnings, skipped } = await read(JSON.stringify([{ ...plain, ...changes }]));
  return { figure: items[0], said: [...warnings, ...skipped].join("\n") };
}

test("a set gives its characters and bystanders, and names what it skips", async () => {
  const { items, skipped, warnings } = await read(sample("set.json"));
  expect(items).toEqual([
    {
      name: "Dr. Ferrywick",
      set: "tq014",
      points: 90,
      "starting-lines": [{ points: 40, click: 3 }],
      range: 6,
      targets: 2,
      keywords: ["Lamplighters"],
      "generic-keywords": ["Scientist"],
      unique: true,
      size: "giant",
      symbols: ["flight", "indomitable"],
      "improved-movement": ["hindering"],
      traits: [{ name: "SURE OF FOOT", powers: ["leap-climb", "sidestep"] }],
      "special-powers": [
        { name: "WICK’S END", powers: ["poison"], text: "When she uses it, she can use Stealth." },
      ],
      "team-abilities": ["Tide Watch"],
      notes: ["Marked as Transport.", "Marked as Captain.", "Improved Movement: Indoor Blocking."],
      dial: [
        ["9 running-shot", "11 wicks-end", "17 energy-shield-deflection", "3"],
        ["8", "10", "16", "2 outwit"],
        ["7", "9", "15", "1"],
      ],
    },
    {
      name: "Lamp Boy",
      set: "tq014bt",
      points: 0,
      range: 0,
      targets: 1,
      bystander: true,
      dial: [["5", "7", "14", "0"]],
    },
  ]);
  expect(skipped).toEqual(["The Long Quay: Its type is Map, and only characters and bystanders are played."]);
  expect(warnings).toEqual([]);
});

test("the later layout, alone or as a page, and XML are read alike", async () => {
  const { unit_id, ...rest } = plain;
  const later = { ...rest, id: unit_id, combat_symbols: ["dolphin", "fist", "shield", "tiny"] };
  const expected = { name: "Quill", set: "tq001", symbols: ["swim"], size: "tiny" };
  expect((await read(JSON.stringify(later))).items).toMatchObject([expected]);
  const page = await read(JSON.stringify({ results: [later], next: "page-2" }));
  expect(page).toMatchObject({ items: [expected], warnings: ["file: This is one page of a longer list."] });
  expect((await read(sample("set.xml"))).items).toMatchObject([
    {
      name: "Mica & Flint",
      points: 55,
      range: 4,
      keywords: ["Lamplighters"],
      dial: [["8 charge", "10", "16", "2"]],
    },
  ]);
});

describe("an irregular character is kept, and what was done is said", () => {
  const white = [click(1, { speed_power: "special" })];
  const special = (name, description = "Charge") => ({ type: "speed", name, description });
  test.each([
    ["skipped clicks", { dial: [click(1), click(2), click(7)] }, { "ko-after": [2] }, /KO follows click 2/],
    [
      "a question mark",
      { dial: [click(1, { damage_value: "?" })] },
      { dial: [["8", "9", "16", "0"]] },
      /"\?", and plays as 0/,
    ],
    ["a blank value", { dial: [click(1, { speed_value: "" })] }, { dial: [["0", "9", "16", "2"]] }, /blank/],
    [
      "a spell",
      { dial: [click(1, { attack_power: "spell" })] },
      { dial: [["8", "9 spell", "16", "2"]] },
      /not enforced/,
    ],
    ["a spare cost", { point_values: [50, 25] }, { points: 50 }, /also costs 25/],
    [
      "a spare line",
      { dial: [click(1), click(2, { starting_line: true })] },
      { points: 50 },
      /no cost for click 2/,
    ],
    ["no cost", { point_values: [] }, { points: 0 }, /no cost/],
    [
      "a white slot without text",
      { dial: white },
      { "special-powers": [{ text: "See the printed card." }] },
      /no text/,
    ],
    [
      "text without a slot",
      { special_powers: [special("DASH")] },
      { traits: [{ text: "(speed) Charge" }] },
      /not enforced/,
    ],
    [
      "two powers for one slot",
      { dial: white, special_powers: [special("A"), special("B", "Flurry")] },
      { "special-powers": [{ text: "A: Charge // B: Flurry" }] },
      /none is enforced/,
    ],
    [
      "a power in the wrong slot",
      { dial: [click(1, { speed_power: "outwit" })] },
      { "special-powers": [{ name: "Outwit (speed)", powers: ["outwit"] }] },
      /Outwit is in its speed slot/,
    ],
    [
      "a long bystander",
      { type: "bystander", dial: [click(1), click(2)] },
      { points: 50 },
      /plays as a character/,
    ],
  ])("%s", async (_, changes, expected, warning) => {
    const { figure, said } = await unit(changes);
    expect(figure).toMatchObject(expected);
    expect(said).toMatch(warning);
  });

  test("a trait that costs points is not given for nothing", async () => {
    const costed = { type: "costed_trait", name: "KIT", description: "Stealth.", point_value: 10 };
    expect((await unit({ special_powers: [costed] })).figure.traits).toEqual([
      { name: "KIT", text: "(costed trait) For 10 more points: Stealth." },
    ]);
  });
});

test.each([
  [{ dial: [] }, "Its dial has no clicks."],
  [{ dial: [click(1), click(1)] }, "Its dial has click 1 twice."],
  [
    { dial: [click(1, { attack_value: "nine" })] },
    'Its attack on click 1 must be a whole number, but is "nine".',
  ],
  [{ dial: [click(1, { attack_value: -1 })] }, "Its attack on click 1 must be a whole number, but is -1."],
  [{ keywords: "Spy" }, 'Its keywords must be a list, not "Spy".'],
])("%j is skipped", async (changes, reason) => {
  expect(await unit(changes)).toEqual({ figure: undefined, said: `Quill: ${reason}` });
});

test.each([
  ["Mr. Quill can use Charge and Flurry.", ["charge", "flurry"], ""],
  [
    "Quill can use Stealth, Psychic Blast, and Blades / Claws / Fangs",
    ["stealth", "penetrating-psychic-blast", "blades-claws-fangs"],
    "",
  ],
  [
    "Toughness. She can use Willpower. It is lost at night.",
    ["toughness", "willpower"],
    "It is lost at night.",
  ],
  ["STOP. Invincible.", ["invincible"], "STOP."],
  ["FREE: Heal 1. // Outwit.", ["outwit"], "FREE: Heal 1."],
  ...[
    "Perplex, but only to target himself.",
    "Adjacent friendly characters can use Toughness.",
    "When Quill has no tokens, he can use Charge.",
    "Quill can use Charge once per game.",
    "Quill can't use Charge.",
    "Give Quill a power action. He can use Flurry.",
    "Choose one: Quake. // Poison.",
    "Protected: Outwit, Pulse Wave.",
    "Charge or Flurry.",
  ].map((text) => [text, [], text]),
])("of %j only the plain part is enforced", (text, powers, rest) => {
  expect(readCardText(text, "Mr. Quill")).toEqual({ powers, rest });
});

describe("forum code", () => {
  const dials = sample("dials.txt");

  test("colours name powers, and each dial keeps its own text", async () => {
    expect((await read(dials)).items).toEqual([
      {
        name: "Warden Ashgrove",
        set: "tq031",
        points: 60,
        range: 7,
        targets: 2,
        keywords: ["Harbour Watch"],
        "generic-keywords": ["Police"],
        symbols: ["flight"],
        "special-powers": [
          { name: "Hue and Cry", powers: ["charge", "flurry"], text: "He can’t be carried." },
        ],
        dial: [
          ["9 hue-and-cry", "10 incapacitate", "17 mastermind", "3 outwit"],
          ["7 charge", "9", "16 toughness", "2"],
        ],
      },
      {
        name: "Tallow Jack",
        points: 25,
        range: 0,
        targets: 1,
        keywords: ["Harbour Watch"],
        "team-abilities": ["Ninth Bell"],
        dial: [["6 stealth", "8 blades-claws-fangs", "15", "1"]],
      },
    ]);
  });

  test.each([
    ["one line", dials.replaceAll("\n", " ")],
    ["a line for each tag", dials.replaceAll("][", "]\n[")],
    ["capital tags", dials.replace(/\[[^\]]*\]/g, (tag) => tag.toUpperCase())],
    ["unknown tags", `[quote=Ann][center]${dials.replaceAll("]9[", "][i]9[/i][")}[/center][/quote]`],
    ["bold labels", dials.replace(/(\w+:) \[b\](.*)\[\/b\]/g, "[b]$1[/b] $2")],
    ["empty KO slots", dials.replaceAll("[slot=ko]KO", "[slot=none]")],
  ])("%s changes nothing", async (_, text) => {
    expect((await read(text)).items).toEqual((await read(dials)).items);
  });

  test.each([
    ["[slot=green]7[/slot]", "", "Its click 2 has 3 slots, not 4."],
    ["=green", "=teal", 'Its dial has a slot of the colour "teal", which no power has.'],
    ["[slot=green]7", "[slot=ko]KO", "Its click 2 is only partly a KO."],
    ["[b]60", "[b]sixty", 'Its cost must be a whole number, but is "sixty".'],
  ])("with %s as %j, that dial alone is skipped", async (from, to, reason) => {
    const { items, skipped } = await read(dials.replace(from, to));
    expect([items.length, skipped]).toEqual([1, [`Warden Ashgrove: ${reason}`]]);
  });
});

test("a force plays a figure from the line that it pays for", async () => {
  const { stock } = await SHIPPED.open("heroclix");
  const dial = [9, 8, 7, 6, 5].map((speed) => [speed, 9, 16, 2]);
  const figure = {
    name: "Quill",
    points: 90,
    "starting-lines": [{ points: 40, click: 3 }],
    "ko-after": [2, 4],
    dial,
  };
  const fielded = (points) => stock.forces.safeParse({ name: "F", figures: [{ figure, points }] });
  expect(fielded(40).data).toMatchObject({
    figures: [{ points: 40, "ko-after": [2], dial: [7, 6, 5].map((value) => [{ value }, {}, {}, {}]) }],
  });
  expect(fielded(50).error?.issues).toMatchObject([
    { message: "Quill is played at 90 or 40 points, not 50." },
  ]);
});
