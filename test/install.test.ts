/** The package as a user gets it: packed, and installed by npm outside the checkout. It needs a build. */
import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { npmCommand } from "../scripts/run.js";
import { PACKAGE_ROOT } from "../src/formats/reading/files.ts";
import { readPage, unpackExamples, wordsOf } from "./docs/pages.ts";
import { serverIn } from "./server/process.ts";
import { removeFolder, temporaryFolder } from "./support/scratch.ts";

const GUIDE = "docs/inventing-a-rule.md";
const FEWER_GAMES = "--games 8 --workers 1 --json";

const parent = temporaryFolder();
/** A name that breaks code which mixes up paths and URLs. */
const folder = join(parent, "Zoë's club #1");
const installed = join(folder, "node_modules", "houserules");
const inFolder = { cwd: folder, env: { ...process.env, HOUSERULES_DATA: join(folder, "data") } };

/** What npx would start, without the cost of npx itself. */
const PROGRAMS = {
  houserules: join(installed, "dist", "houserules.js"),
  tsc: join(PACKAGE_ROOT, "node_modules", "typescript", "bin", "tsc"),
};

function execute(program: string, args: string[]) {
  const { status, stdout, stderr } = spawnSync(program, args, { ...inFolder, encoding: "utf8" });
  return { status, out: stdout, all: stdout + stderr };
}

function npm(...args: string[]) {
  const { status, out, all } = execute(...npmCommand(args));
  expect(status, all).toBe(0);
  return out;
}

function run(line: string) {
  const [program, ...args] = wordsOf(line.replace(/^npx /, ""));
  return execute(process.execPath, [PROGRAMS[program], ...args]);
}

let packed: string[];

beforeAll(() => {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  // Building again would pull dist/ from under the other tests.
  const [{ filename, files }] = JSON.parse(npm("pack", PACKAGE_ROOT, "--ignore-scripts", "--json"));
  packed = files.map(({ path }) => path);
  npm("install", filename, "--prefer-offline", "--no-audit", "--no-fund");
  return () => removeFolder(parent);
});

test("it holds the product, and the licences of all that is bundled in it", () => {
  expect(packed.filter((path) => !/^(dist|content)\//.test(path)).sort()).toEqual([
    "LICENSE",
    "README.md",
    "package.json",
  ]);
  const licences = (...path) => readFileSync(join(installed, "dist", ...path, "licences.txt"), "utf8");
  expect(licences()).toMatch(/^fastify \d.*\nMIT\n.*\n\nMIT License/m);
  expect(licences("web")).toMatch(/^react \d/m);
  expect(licences("web")).toContain("SIL OPEN FONT LICENSE");
  expect(licences("web")).toContain("CC-BY-3.0");
  expect(npm("exec", "--no", "--", "houserules", "--version")).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test("it serves the app and its icons, and a bot on another thread makes a move that is kept", async () => {
  const child = spawn(process.execPath, [PROGRAMS.houserules, "--port", "0", "--json"], inFolder);
  onTestFinished(() => void child.kill("SIGKILL"));
  const { url, ok, output } = await serverIn(child);
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
  expect((await fetch(url + script)).headers.get("content-type")).toContain("javascript");
  expect((await ok("GET", "/api/icons?names=castle")).castle).toMatch(/^M/i);

  const { id } = await ok("POST", "/api/tables", { game: "heroclix", players: ["random", "random"] });
  await expect
    .poll(async () => (await ok("GET", `/api/tables/${id}`)).round, { interval: 500, timeout: 120_000 })
    .toBeGreaterThan(1);
  expect(output.err).not.toMatch(/Error/);
});

test("the guide's rule goes from case to lab to play, and plays the same without code and with it", () => {
  unpackExamples(GUIDE, folder);
  const outputs = readPage(GUIDE).commands.map((line, at) => {
    const { status, out, all } = run(line.replace("--games 1000", FEWER_GAMES));
    // The first shows that a case fails without the rule.
    expect(status, `${line}\n${all}`).toBe(at === 0 ? 1 : 0);
    return { command: line, out };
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
  unpackExamples("docs/plugins.md", folder);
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
    all: expect.stringMatching(/^error: .+broken\.mjs: This plugin cannot be loaded: .*\n$/),
  });
});
