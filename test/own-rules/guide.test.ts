/** The guide and the page on plugins, run against the packed package in a folder outside the checkout. It needs a build. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/formats/reading/files.ts";
import { scratchFolder } from "../support/scratch.ts";
import { unpackExamples } from "./documents.ts";

const MODULES = join(PACKAGE_ROOT, "node_modules");
const FEWER_GAMES = "--games 8 --workers 1 --json";

/** As `npm install` would leave it, but with our own copies of its dependencies, so that no network is needed. */
function installPackage() {
  const folder = scratchFolder();
  const installed = join(folder, "node_modules", "houserules");
  const programs = {
    houserules: join(installed, "dist/houserules.js"),
    tsc: join(MODULES, "typescript/bin/tsc"),
  };
  const env = { ...process.env, HOUSERULES_DATA: folder };
  const run = (line) => {
    const [program, ...args] = line.split(" ");
    const [file, all] = programs[program]
      ? [process.execPath, [programs[program], ...args]]
      : [program, args];
    const { status, stdout, stderr } = spawnSync(file, all, { cwd: folder, env, encoding: "utf8" });
    return { status, out: stdout, all: stdout + stderr };
  };
  const pack = ["pack", PACKAGE_ROOT, "--offline", "--ignore-scripts", "--silent"];
  const tarball = spawnSync("npm", pack, { cwd: folder, encoding: "utf8" }).stdout.trim();
  mkdirSync(installed, { recursive: true });
  expect(run(`tar -xzf ${tarball} --strip-components 1 -C node_modules/houserules`).all).toBe("");
  symlinkSync(MODULES, join(installed, "node_modules"), "junction");
  return { folder, run };
}

test("the guide's rule goes from case to lab to play, and plays the same without code and with it", () => {
  const { folder, run } = installPackage();
  const outputs = unpackExamples("inventing-a-rule.md", folder).commands.map((line) => {
    const [command, comment = "0"] = line.split(/ +# exits with /);
    const { status, out, all } = run(command.replace("--games 1000", FEWER_GAMES));
    expect(status, `${line}\n${all}`).toBe(Number(comment));
    return { command, out };
  });
  const printedBy = (name) =>
    outputs.filter(({ command }) => command.startsWith(`houserules ${name} `)).map(({ out }) => out);

  expect(printedBy("check").map((out) => /\d passed, \d failed/.exec(out)[0])).toEqual([
    "1 passed, 1 failed",
    "2 passed, 0 failed",
    "2 passed, 0 failed",
  ]);
  expect(printedBy("rules")[0]).toContain("if clicks-left: the number of clicks left");
  expect(printedBy("rules")[1]).toContain(
    "Add 2 to a figure's attack, if the figure's number of clicks left is at most 3.",
  );

  const [declared, coded] = printedBy("lab").map((out) =>
    JSON.parse(out).arms.map(({ seatWins, decisions, errors }) => ({ seatWins, decisions, errors })),
  );
  expect(coded.map(({ errors }) => errors)).toEqual([0, 0, 0]);
  expect(coded.slice(0, 2)).toEqual(declared);
  expect(coded[0]).not.toEqual(coded[1]);
  expect(readFileSync(join(folder, "report.html"), "utf8")).toContain("Last Stand");
  const [first, second] = printedBy("replay");
  expect([first.includes("Won by"), first]).toEqual([true, second]);

  // The other page's example, and what the types are for.
  unpackExamples("plugins.md", folder);
  const slip = readFileSync(join(folder, "last-stand.mjs"), "utf8").replace("clicksLeft", "clicksLost");
  writeFileSync(join(folder, "slip.mjs"), slip);
  const complaints = run(
    "tsc --noEmit --strict --allowJs --checkJs --module nodenext second-wind.mjs slip.mjs",
  ).out;
  expect(complaints.match(/^\S+\(/gm)).toEqual(["slip.mjs("]);
  expect(complaints).toContain("'clicksLost' does not exist");
  const log = run("houserules play heroclix/back-alley --plugin second-wind.mjs --seed 1").out;
  const rollers = [...log.matchAll(/Second Wind: (\w+) rolls/g)].map(([, name]) => name);
  expect([rollers.length > 0, new Set(rollers).size]).toEqual([true, rollers.length]);

  writeFileSync(join(folder, "broken.mjs"), "export default {");
  expect(run("houserules rules heroclix --plugin broken.mjs")).toMatchObject({
    status: 2,
    all: expect.stringMatching(/^error: \S+broken\.mjs: This plugin cannot be loaded: .*\n$/),
  });
});
