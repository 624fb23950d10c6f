import { expect, test } from "vitest";
import { run } from "../../src/cli/program.ts";
import { Terminal } from "../../src/cli/terminal.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { byLabel, caseFile } from "./support.ts";

async function odds(file, ...args) {
  const printed = { out: "", err: "" };
  const output = (name) => ({ write: (text) => (printed[name] += text) });
  const code = await run(["odds", file, ...args], new Terminal(output("out"), output("err")), SHIPPED);
  return { code, ...printed };
}

const hitChance = async (...args) => JSON.parse((await odds(...args, "--json")).out).goals[0].probability;

const position = {
  figures: {
    hero: { at: "C4", attack: 10, powers: ["probability-control"] },
    pal: { at: "E4", attack: 12 },
    foe: { seat: 1, at: "D4", defense: 17, powers: ["probability-control"] },
  },
};
const REROLLED = ["hero close foe", [1, 2], "probability-control:hero", [1, 2], "keep"];

test("it prints the outcomes, the rerolls and what it assumed", async () => {
  const { code, out } = await odds(caseFile("heroclix", { position, play: ["hero close foe"] }));
  expect(code).toBe(0);
  expect(out).toContain("   16.20%  Miss\n");
  expect(out).toContain("82.64% to hit\nExact.\n");
  expect(out).toContain("Without rerolls: 58%.");
  expect(out).toContain("Assumed of the opponent: Reroll hero's attack? Keep the roll.");
});

test("the last action counts, after all that came before it and whatever its own dice were", async () => {
  const play = [...REROLLED, "pal close foe", [6, 5], "keep"];
  expect(await hitChance(caseFile("heroclix", { position, play }))).toBeCloseTo(30 / 36, 12);
});

test("--set applies even where the case's own rerolls no longer fit", async () => {
  const file = caseFile("heroclix", { position, play: REROLLED });
  expect(await hitChance(file)).toBeCloseTo(1 - (15 / 36) ** 2, 12);
  expect(await hitChance(file, "--set", "probability-control=off")).toBeCloseTo(21 / 36, 12);
});

test("an action that the game has no words for is told by the facts that it changes", async () => {
  const figures = { hero: { at: "C4", click: 5, powers: ["regeneration"] }, foe: { seat: 1, at: "H4" } };
  const file = caseFile("heroclix", { position: { figures }, play: ["hero regeneration"] });
  const { outcomes } = JSON.parse((await odds(file, "--json")).out);
  expect(outcomes.length).toBeGreaterThan(2);
  for (const label of Object.keys(byLabel(outcomes))) expect(label).toMatch(/hero\.tokens 1/);
});

test("--case chooses by number or name, and bad input names its cause", async () => {
  const file = caseFile(
    "heroclix",
    { name: "Hero strikes", position, play: ["hero close foe"] },
    { name: "Pal strikes", position, play: ["pal close foe"] },
    { name: "Nonsense", position, play: ["hero fly"] },
    { name: "Idle", position, expect: { round: 1 } },
  );
  expect((await odds(file)).err).toContain("The file has 4 cases.");
  expect((await odds(file, "--case", "2")).out).toMatch(/^Pal strikes/);
  expect((await odds(file, "--case", "PAL")).out).toMatch(/^Pal strikes/);
  for (const [args, complaint] of [
    [["--case", "strikes"], '"strikes" fits several cases: 1 "Hero strikes", 2 "Pal strikes".'],
    [["--case", "9"], '"9" fits no case.'],
    [["--case", "3"], /case\.yaml:\d+: Nonsense: "fly" is not legal/],
    [["--case", "4"], "It plays no action"],
    [["--effort", "0"], "from 1 to 200"],
  ]) {
    const { code, err } = await odds(file, ...args);
    expect([code, err]).toEqual([2, expect.stringMatching(complaint)]);
  }
});
