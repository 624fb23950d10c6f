import { expect, test } from "vitest";
import { refusalOf } from "../formats/support.ts";
import { read, sample } from "./support.ts";

const dump = sample("dump.sql");

test("a dump's rows may come in any order, and only four zeros make a skull", async () => {
  const { items, warnings } = await read(dump);
  expect(items).toMatchObject([
    {
      name: "Peat Zombie",
      summary: "Dungeons 7 weak, Mage Spawn",
      kind: "spawn",
      points: 14,
      tags: ["Zombie"],
      dial: [
        ["6 forced-march", "7", "13 pole-arm", "2"],
        ["4", "0", "0", "0"],
      ],
    },
    { name: "Ysmay Thornéd", kind: "hero", points: 80, range: 8, arrows: 2 },
  ]);
  expect(items[1].dial[0]).toEqual(["10", "11 flame-lightning", "17 battle-armour", "3"]);
  expect(warnings).toEqual([
    "Its click 1 is alive but has a skull in one slot, which is read as no ability.",
    "Its 5 clicks end without a skull, so the file may have cut its dial short.",
  ]);
});

test.each([
  ["no faction", "72\t7\n", "", { kind: "warrior" }, /skull in one slot/],
  [
    "a misplaced ability",
    "2\t3\t\\N\t4",
    "2\t\\N\t3\t4",
    { dial: [["6 forced-march", "7", "13 pole-arm", "2"], expect.anything()] },
    /moved/,
  ],
  [
    "an unknown ability",
    "POLEARM",
    "HOVER",
    { notes: ["HOVER in the defense slot of click 0."] },
    /not enforced/,
  ],
  ["a click beyond a skull", "1\t72\t1", "1\t72\t3", { dial: [expect.anything()] }, /beyond a skull/],
  ["a Hero's faction but a short dial", "72\t7\n", "72\t5\n", { kind: "warrior" }, /too few for five levels/],
])("a figure with %s is kept", async (_, from, to, expected, warning) => {
  const { items, warnings } = await read(dump.replace(from, to));
  expect(items[0]).toMatchObject(expected);
  expect(warnings.join()).toMatch(warning);
});

test("a damaged row costs its own figure, and a damaged table the file", async () => {
  expect((await read(dump.replace("6\t7\t13", "6\t13"))).skipped).toEqual([
    "Peat Zombie: Line 19 has 10 values between tabs, not 11.",
  ]);
  expect(await refusalOf(() => read(dump.slice(0, dump.indexOf("2\t72\t0"))))).toMatch(
    /^file:17: The table click_stats is cut short/,
  );
  expect(await refusalOf(() => read(dump.replace("point_cost", "price")))).toBe(
    'file:12: The table miniatures has no column "point_cost".',
  );
});

test("the JSON's ability ids, Starting Position and cavalry are read", async () => {
  expect((await read(sample("models.json"))).items).toEqual([
    {
      name: "Moth Lancer",
      summary: "Lancers 44 standard, Reed Folk",
      kind: "warrior",
      points: 31,
      range: 6,
      arrows: 1,
      mounted: true,
      tags: [],
      start: 1,
      dial: [
        ["12 aquatic", "9 weapon-master", "15 terrify", "2 pierce"],
        ["10", "8", "14", "1 demoralized"],
      ],
    },
  ]);
});

test("there, a Hero's cost is for level 1", async () => {
  const [model] = JSON.parse(sample("models.json")).Models;
  const [first] = model.Dials[0].Clicks;
  const Clicks = [0, 1, 2, 3, 4].map((at) => ({ ...first, "Model.Dial.Clicks.Click.ClickNumber": at }));
  const hero = { ...model, "Model.Factions": "Heroes, Reed Folk", "Model.UnitCost": 24, Dials: [{ Clicks }] };
  const { items, warnings } = await read(JSON.stringify({ Models: [hero] }));
  // 24 is 40% of 60.
  expect(items).toMatchObject([{ kind: "hero", points: [24, 33, 42, 51, 60] }]);
  expect(warnings).toEqual(["The file gives only its level 1 cost, so the other four are estimates."]);
});
