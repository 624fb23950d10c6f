import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playWith } from "../../bench/support/fielding.ts";
import { clixSet, knightDump } from "../../bench/support/large-sets.ts";
import { run } from "../../src/cli/program.ts";
import { Terminal } from "../../src/cli/terminal.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { ContentReader, withContent } from "../../src/store/content-reader.ts";
import { scratch, write } from "../formats/support.ts";
import { gamesWith } from "../support/games.ts";
import { pathOf, sample } from "./support.ts";

async function houserules(...args) {
  const printed = { out: "", err: "" };
  const output = (name) => ({ write: (text) => (printed[name] += text) });
  const code = await run(
    [...args, "--json", "--data", scratch("data")],
    new Terminal(output("out"), output("err")),
  );
  return { code, err: printed.err, ...JSON.parse(printed.out || "{}") };
}

const outcomes = ({ figures }) => [...new Set(figures.map(({ outcome }) => outcome))];

test("a team comes in with its set, is checked, and is the same the second time", async () => {
  const files = ["team.json", "set.json", "set.xml"].map(pathOf);
  expect(await houserules("import", ...files)).toMatchObject({
    code: 0,
    figures: [
      { name: "Dr. Ferrywick", points: 90, clicks: 3, outcome: "added" },
      { name: "Lamp Boy", points: 0, clicks: 1 },
      { name: "Mica & Flint", points: 55, clicks: 1 },
    ],
    forces: [{ id: "night-shift", cost: 95 }],
    skipped: [{ name: "The Long Quay" }],
    warnings: [
      expect.stringMatching(/Not enforced.*tqM001/),
      expect.stringMatching(/^1 figure has text that is not enforced/),
    ],
  });
  expect(outcomes(await houserules("import", ...files))).toEqual(["unchanged"]);
  const themes = [
    { name: "Lamplighters", kind: "named", gives: ["+2 to the roll to go first", "2 team rerolls a game"] },
  ];
  for (const force of ["heroclix/night-shift", files[0]])
    expect(await houserules("roster", force)).toMatchObject({
      code: 0,
      legal: true,
      cost: 95,
      budget: 100,
      themes,
    });
  expect((await houserules("roster", files[0], "--set", "themed-team=off")).themes).toEqual([]);
  expect(await houserules("roster", files[0], "--budget", "90")).toMatchObject({ code: 1, legal: false });
});

test("a team without its figures says what to do", async () => {
  const { code, err } = await houserules("import", pathOf("team.json"));
  expect([code, err]).toEqual([
    2,
    expect.stringMatching(/There is no figure "tq014".*Import its figures first/),
  ]);
});

test("one unusable file, and nothing is kept", async () => {
  const { code, err } = await houserules("import", pathOf("dials.txt"), write("cut.json", '[{"unit_id": '));
  expect([code, err, existsSync(scratch("data"))]).toEqual([2, expect.stringContaining("cut.json:1"), false]);
  expect((await houserules("import", pathOf("dials.txt"), "--game", "dungeons")).err).toMatch(
    /This is for HeroClix, not Mage/,
  );
});

test("a corrected file replaces its figure, which keeps its icon", async () => {
  const sheet = (points, icon) =>
    write(
      "one.csv",
      `game,id,name,points,icon,speed 1,attack 1,defense 1,damage 1\nheroclix,w,Wick,${points},${icon},5,7,14,1`,
    );
  await houserules("import", sheet(10, "cape"));
  expect((await houserules("import", sheet(15, ""))).warnings).toEqual([
    expect.stringContaining("It replaces a different one"),
  ]);
  await houserules("export", "heroclix", scratch("out.csv"));
  expect(readFileSync(scratch("out.csv"), "utf8")).toMatch(/\r\nheroclix,w,Wick,cape,.*15,/);
});

test.each(await gamesWith("collecting"))(
  "%s's figures go out to a spreadsheet and come back the same",
  async (game) => {
    const [first, second] = [scratch("first.csv"), scratch("second.csv")];
    const { figures: count } = await houserules("export", game, first, "--all");
    const { figures, skipped } = await houserules("import", first);
    expect([figures.length, skipped, count > 10]).toEqual([count, [], true]);
    await houserules("export", game, second, "--all");
    const rows = (file) => readFileSync(file, "utf8").split("\r\n").sort();
    expect(rows(second)).toEqual(rows(first));
  },
);

test("a name that a spreadsheet would run stays a name", async () => {
  await houserules("import", write("dial.txt", sample("dials.txt").replace("Tallow Jack", "=1+1")));
  await houserules("export", "heroclix", scratch("out.csv"));
  expect(readFileSync(scratch("out.csv"), "utf8")).toContain(",'=1+1,");
  const again = await houserules("import", scratch("out.csv"));
  expect([again.figures[0].name, outcomes(again)]).toEqual(["=1+1", ["unchanged"]]);
});

test.each([
  [
    "content/horrorclix/forces/the-vigil.yaml",
    [],
    { legal: false, problems: [expect.stringMatching(/over the build total of 200/), expect.anything()] },
  ],
  ["horrorclix/the-vigil", ["--rules", "base", "--budget", "300"], { legal: true }],
  [
    "wizard-kings/elves",
    [],
    { legal: true, budget: null, items: expect.arrayContaining([{ name: "Glader ×6", cost: 24 }]) },
  ],
  [pathOf("army.txt"), ["--rules", "base"], { legal: true, cost: 60 }],
  [pathOf("generator.json"), [], { legal: true, cost: 33 }],
  [pathOf("dials.txt"), [], { code: 2, err: expect.stringContaining("no force") }],
])("roster %s", async (force, options, expected) => {
  expect(await houserules("roster", force, ...options)).toMatchObject(expected);
});

test.each([
  ["heroclix", clixSet(200)],
  ["dungeons", knightDump(200)],
])("a large irregular set for %s is imported whole, and bots play with it", async (game, text) => {
  const { figures, skipped } = await houserules("import", write("set", text));
  expect([figures.length, skipped]).toEqual([200, []]);
  const reader = new ContentReader(scratch("data"));
  const library = await withContent(SHIPPED, reader).open(game);
  for (const seed of [0, 1]) {
    const ids = figures.slice(seed * 8, seed * 8 + 8).map(({ id }) => id);
    expect(playWith(library, ids, seed)).toBeGreaterThan(10);
  }
  reader.close();
});
