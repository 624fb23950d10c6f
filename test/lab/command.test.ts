/** `lab` as a process, with real threads. Run `npm run build` first; `npm test` does. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "../../src/cli/program.ts";
import { Terminal } from "../../src/cli/terminal.ts";
import { scratch, TOYS, write } from "../formats/support.ts";
import { finish, start, untilItSays } from "../support/built.ts";
import { SCUFFLE } from "./support.ts";

async function json(...args) {
  const { code, out, err } = await finish(start(...args, "--json"));
  expect(code, err).toBe(0);
  return JSON.parse(out);
}

test("one worker and three find the same, and a sample is the game that `play` gives for its seed", async () => {
  write(
    "brute.yaml",
    "version: 1\nname: Brute\nfigures: [{ name: Brute, points: 90, dial: [[8, 12, 18, 4], [8, 12, 18, 4]] }]",
  );
  const study = [
    "lab",
    SCUFFLE,
    ..."--games 60 --seed 5 --bots greedy,random --vary force.1=brute.yaml --vary rules=keywords-2014".split(
      " ",
    ),
  ];
  const alone = await json(...study, "--workers", "1");
  const shared = await json(
    ...study,
    ..."--workers 3 --samples games --report lab.html --csv lab.csv".split(" "),
  );
  expect(shared.arms).toEqual(alone.arms);
  expect(alone.arms.map(({ label, games, verdict }) => [label, games, verdict])).toEqual([
    ["baseline", 60, undefined],
    ["Brute for Gang", 60, "different"],
    ["2014 keyword rules", 60, "untested"],
  ]);

  const [{ seed, bots, winners, decisions }] = alone.arms[0].samples;
  const file = `games/0-baseline-seed-${seed}.json`;
  expect(readdirSync(scratch("games"))).toHaveLength(alone.arms.flatMap(({ samples }) => samples).length);
  expect(readFileSync(scratch("lab.html"), "utf8")).toContain(`href="${file}"`);
  expect(readFileSync(scratch("lab.csv"), "utf8")).toContain("Brute for Gang,rate,force-1,");
  expect(
    await json("play", SCUFFLE, "--bots", bots.join(), "--seed", String(seed), "--save", "played.json"),
  ).toMatchObject({ winners, decisions });
  expect(readFileSync(scratch(file), "utf8")).toBe(readFileSync(scratch("played.json"), "utf8"));
});

test.skipIf(process.platform === "win32")("Ctrl+C prints what is done", async () => {
  const lab = start("lab", SCUFFLE, "--games", "9000000", "--bots", "random", "--workers", "1");
  await untilItSays(lab, /^[1-9]\d* of 9000000 games/);
  lab.kill("SIGINT");
  const { code, out, err } = await finish(lab);
  expect(code, err).toBe(0);
  expect(out).toMatch(/\n[1-9]\d* of 9000000 games.*Wins for Watch \(1st seat\) +\d+\.\d%/s);
  expect(err).toContain("The study was stopped");
});

test.each([
  ["--vary tailwnd=off", '--vary: There is no rule "tailwnd". Did you mean "tailwind"?'],
  ["--vary tailwind.bonus=1,9", '--vary: tailwind.bonus must be a whole number from 0 to 3, not "9".'],
  ["--vary rules=plane", '--vary: There is no rule set "plane". Did you mean "plain"?'],
  ["--vary force=blu", '--vary: There is no force "blu". Did you mean "blue"?'],
  ["--vary force.2=blue", "Duel has no seat 2"],
  ["--forces red,red,red", "--forces: Duel has 2 seats, not 3."],
  ["--bots greedy,random,search", "There are 3 bots for 2 seats."],
  ["--games 0", "It must be a whole number from 1 to"],
  ["--workers 0", "needs a --database"],
  ["--database club:secret@db", "--database: It must be like postgres://user@host/database."],
  ["--report no/such/lab.html", "no/such/lab.html: There is no such file or folder."],
])("%s is refused before any game is played", async (options, message) => {
  let printed = "";
  const output = { write: (text) => (printed += text) };
  expect(
    await run(["lab", "toy", "--data", scratch(), ...options.split(" ")], new Terminal(output, output), TOYS),
  ).toBe(2);
  expect(printed).toContain(message);
  expect(printed).not.toContain("secret");
});
