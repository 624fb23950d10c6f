import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { run } from "../../src/cli/program.ts";
import { Terminal } from "../../src/cli/terminal.ts";
import { toy } from "../engine/toy.ts";
import { toyLibraries } from "../engine/toy-library.ts";
import { scratch, TOY_CASES, write } from "../formats/support.ts";

const bare = { ...toy, id: "bare", name: "Bare", rules: toy.rules.filter(({ id }) => id !== "keen") };
const broken = { ...toy, id: "broken", name: "Broken", step: () => null.oops };
const libraries = toyLibraries([toy, bare, broken]);

async function houserules(args, { colour = false } = {}) {
  const printed = { out: "", err: "" };
  const output = (name) => ({ write: (text) => (printed[name] += text), hasColors: () => colour });
  const words = typeof args === "string" ? args.split(" ") : args;
  const code = await run(words, new Terminal(output("out"), output("err")), libraries);
  return { code, ...printed };
}

async function json(...args) {
  const { out, code, err } = await houserules([...args, "--json"]);
  expect(code, err).toBe(0);
  return JSON.parse(out);
}

const scenario = (name) =>
  `version: 1\ngame: Toy\nname: ${name}\nrounds: 1\nseats: [{force: blue}, {force: {name: ${name}}}]`;

test("games lists rule sets and scenarios", async () => {
  expect((await json("games"))[0]).toEqual({
    id: "toy",
    name: "Toy",
    ruleSets: ["house", "plain"],
    scenarios: [
      { id: "duel", name: "Duel", seats: 2 },
      { id: "brawl", name: "Brawl", seats: 3 },
    ],
  });
  expect((await houserules("games")).out).toContain(
    "Toy\n  toy/duel   Duel   2 seats\n  toy/brawl  Brawl  3 seats\n",
  );
});

describe("rules", () => {
  const tailwind = async (...args) =>
    (await json("rules", "TOY", ...args)).find(({ id }) => id === "tailwind");

  test("lists every rule with its settings", async () => {
    expect(await json("rules", "toy")).toHaveLength(toy.rules.length);
    expect(await tailwind()).toEqual({
      id: "tailwind",
      name: "Tailwind",
      kind: "switch",
      summary: "Everyone aims better.",
      on: true,
      settings: { bonus: 1 },
    });
    expect((await houserules("rules toy")).out).toContain("tailwind.bonus=1  Bonus (0 to 3)");
  });

  test("takes a set by id or file, and changes on top", async () => {
    const file = write("gale.yaml", "version: 1\ngame: toy\nname: Gale\nrules: {tailwind: {bonus: 3}}");
    expect(await tailwind("--rules", "PLAIN")).toMatchObject({ on: false });
    expect(await tailwind("--rules", file)).toMatchObject({ on: true, settings: { bonus: 3 } });
    expect(
      await tailwind("--set", "tailwind.bonus=2", "--rules", file, "--set", "Tailwind = OFF"),
    ).toMatchObject({ on: false, settings: { bonus: 2 } });
    expect((await houserules(["rules", "bare", "--rules", file])).err).toContain(
      "gale.yaml:2: These rules are for Toy, not Bare.",
    );
  });

  test("says what else a change turns off, on standard error", async () => {
    expect((await houserules("rules toy --set tailwind=off --json")).err).toBe(
      "note: flourish is off too, because it needs tailwind.\n",
    );
  });
});

describe("play and replay", () => {
  test("a seed repeats its game, and another gives another", async () => {
    const log = async (seed) =>
      (await houserules(`play toy --bots random --seed ${seed}`)).out.replace(/--seed.*/, "");
    expect(await log(1)).toBe(await log(1));
    expect(await log(1)).not.toBe(await log(2));
  });

  test("without a seed, it says which it used", async () => {
    const result = await json("play", "toy");
    expect(await json("play", "toy", "--seed", String(result.seed))).toEqual(result);
  });

  test("bots repeat to fill the seats, and the scenario's own rules apply", async () => {
    const { out, err } = await houserules("play toy/brawl --bots Greedy,random --seed 1");
    expect(out).toContain(" 0 | Red (greedy)\n 1 | Blue (random)\n 2 | Green (greedy)\n");
    expect(err).toContain("flourish is off too");
    expect((await houserules("play toy/brawl --rules house")).err).toBe("");
  });

  test("--players leaves seats empty, where the scenario allows it", async () => {
    const seats = "seats: [{force: red}, {force: blue}, {force: {name: Third}}]";
    const file = write("open.yaml", `version: 1\ngame: Toy\nname: Open\nfewest-seats: 2\n${seats}`);
    expect((await houserules(["play", file])).out).toContain("Third");
    expect((await houserules(["play", file, "--players", "2"])).out).toMatch(/^(?!.*Third).*1 \| Blue/s);
    expect(await houserules(["play", file, "--players", "4"])).toMatchObject({
      code: 2,
      err: expect.stringContaining("--players: Open needs 2 to 3 players, not 4."),
    });
    expect((await houserules("lab toy/brawl --players 2")).err).toContain("needs 3 players, not 2");
  });

  test("a saved game replays with the same log and result", async () => {
    const file = scratch("saved.json");
    const { seed: _, ...result } = await json("play", "toy", "--seed", "3", "--save", file);
    expect(result).toMatchObject({ finished: true, reason: "The best score.", rounds: 30 });
    expect(await json("replay", file)).toEqual(result);
    const played = (await houserules("play toy --seed 3")).out.replaceAll(" (greedy)", "");
    expect(played).toBe(`${(await houserules(["replay", file])).out}--seed 3 plays this game again.\n`);
  });

  test("decisions leave out forced prompts", async () => {
    // Each seat: a charm, a motto and a strike at the only target, whose parry is the rival's choice.
    expect(await json("play", write("short.yaml", scenario("Short")))).toMatchObject({
      rounds: 1,
      decisions: 8,
    });
  });

  test("a game in progress replays as far as it goes", async () => {
    const file = scratch("begun.json");
    await json("play", "toy", "--save", file);
    const saved = JSON.parse(readFileSync(file, "utf8"));
    writeFileSync(
      file,
      JSON.stringify({
        ...saved,
        entries: [],
        checkpoint: { entries: 0, state: saved.start, rules: saved.rules },
      }),
    );
    expect(await json("replay", file)).toMatchObject({ finished: false, winners: [], decisions: 0 });
  });
});

describe("check", () => {
  let cases: string;
  beforeEach(() => {
    cases = write("cases/toy/tailwind.yaml", TOY_CASES);
    write("cases/bare/tailwind.yml", TOY_CASES.replace("game: toy", "game: bare"));
    write("cases/notes.txt", "not a case");
  });

  test("runs files and folders, each once", async () => {
    expect(await json("check", cases)).toEqual({ passed: 2, failed: 0, failures: [] });
    expect(await json("check", scratch("cases"), cases)).toMatchObject({ passed: 4 });
  });

  test("a change goes to the games that have its rule", async () => {
    expect(await json("check", scratch("cases"), "--set", "keen=off")).toMatchObject({ passed: 4 });
  });

  test.each([
    ["--set", "tailwind=off"],
    ["--set", "tailwind.bonus=0"],
    ["--rules", "plain"],
  ])("%s %s fails a case, with exit 1", async (...option) => {
    const { code, out } = await houserules(["check", cases, ...option, "--json"]);
    expect(code).toBe(1);
    expect(JSON.parse(out)).toMatchObject({
      passed: 1,
      failed: 1,
      failures: [{ file: cases, line: 16, name: "A tailwind turns a 4 into a hit" }],
    });
    expect((await houserules(["check", cases, ...option])).out).toMatch(
      /^FAILED .*:16: .*1 passed, 1 failed\n$/s,
    );
  });

  test("every unusable file is reported, with exit 2", async () => {
    const files = [
      write("bad/a.yaml", "version: 1\ngame: tot"),
      write("bad/b.yaml", TOY_CASES.replace("blue", "blu")),
    ];
    const { code, out, err } = await houserules(["check", ...files, cases, "--json"]);
    expect({ code, out }).toEqual({ code: 2, out: "" });
    expect(err).toMatch(/a\.yaml:2: .*Did you mean "toy"\?\n.*b\.yaml:5: .*Did you mean "blue"\?\n$/);
  });
});

test.each([
  ["plya toy", "Did you mean play?"],
  ["play", "missing required argument 'table'"],
  ["play tyo", 'There is no game "tyo". Did you mean "toy"?'],
  ["play toy/dual", 'There is no scenario "dual". Did you mean "duel"?'],
  ["play none.yaml", "none.yaml: There is no such file or folder."],
  ["play toy --bots gredy", '--bots: There is no bot "gredy". Did you mean "greedy"?'],
  ["play toy --bots random,random,random", "--bots: There are 3 bots for 2 seats."],
  ["play toy --seed 1.5", "'--seed <n>' argument '1.5' is invalid"],
  ["play toy --sed 1", "Did you mean"],
  ["play toy --set tailwind", '--set: "tailwind" is not a change.'],
  ["play toy --set talwind=off", '--set: There is no rule "talwind". Did you mean "tailwind"?'],
  ["play toy --set tailwind.bonus=9", "from 0 to 3"],
  ["play toy --rules plan", '--rules: There is no rule set "plan". Did you mean "plain"?'],
  ["play toy --rules house.yaml", "house.yaml: There is no such file or folder."],
  ["play toy --save no/such/folder.json", "no/such/folder.json: There is no such file or folder."],
  ["replay package.json", "package.json: This is not a saved game"],
  ["check scripts", "scripts: There is no case file"],
  ["check nowhere", "nowhere: There is no such file or folder."],
])("%s is unusable input", async (args, message) => {
  const { code, out, err } = await houserules(args);
  expect({ code, out }).toEqual({ code: 2, out: "" });
  expect(err).toContain(message);
  expect(err).not.toMatch(/^\s+at /m);
});

test("a fault of our own has its own exit code, no stack trace and no saved game", async () => {
  const file = scratch("never.json");
  const { code, err } = await houserules(["play", "broken", "--save", file]);
  expect(code).toBe(70);
  expect(err).toMatch(/^error: Houserules itself went wrong \(TypeError.*\n.*\n$/);
  expect(existsSync(file)).toBe(false);
});

test("a user's text cannot drive the terminal, and only a terminal gets colour", async () => {
  const file = write("rude.yaml", scenario(String.raw`"A\e[2J\x9b\u202e\nB"`));
  const { out } = await houserules(["play", file]);
  expect(out).toContain(String.raw`A\u001b[2J\u009b\u202e B`);
  expect(out.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  const coloured = (await houserules(["play", file], { colour: true })).out;
  expect(coloured).toContain("\x1b[1mA\\u001b[2J");
  expect((await houserules(["\x1b[2J"])).err).not.toContain("\x1b");
  expect((await houserules("games --json", { colour: true })).out).not.toContain("\x1b");
});
