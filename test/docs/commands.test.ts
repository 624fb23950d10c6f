/** The docs' commands, held against the real command line. The guide's are run by test/install.test.ts. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { readPlan } from "../../src/cli/lab/read-plan.ts";
import { run } from "../../src/cli/program.ts";
import { Terminal } from "../../src/cli/terminal.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { PACKAGE_ROOT } from "../../src/formats/reading/files.ts";
import { scratchFolder } from "../support/scratch.ts";
import { PAGES, readPage, unpackExamples, wordsOf } from "./pages.ts";

const GUIDE = "docs/inventing-a-rule.md";

/** These end at once, and need nothing but the page's own examples. */
const QUICK = /^(games|rules|check|odds|roster|import|export|campaign)$/;

const PLACEHOLDER = /\b[A-Z]+\b/;

/** Comments, continuations, pipes, variables and single quotes. PowerShell also splits a bare list at its commas. */
const SHELL_SYNTAX = /[#\\|&;<>$%'*,]|^\w+=/;

async function houserules(words: string[]) {
  let printed = "";
  const output = { write: (text) => (printed += text) };
  return { code: await run(words, new Terminal(output, output)), printed };
}

/** Gives the command that the words come to, without running it. */
async function parse(words: string[]) {
  let command: Command | undefined;
  const { action } = Command.prototype;
  const spy = vi.spyOn(Command.prototype, "action").mockImplementation(function () {
    return action.call(this, () => {
      command = this;
    });
  });
  return { ...(await houserules(words).finally(() => spy.mockRestore())), command };
}

function argumentsIn(line: string): string[] | undefined {
  const [, rest] = /^(?:(?:npx )?houserules|npm start --) (.+)/.exec(line) ?? [];
  return rest === undefined ? undefined : wordsOf(rest);
}

/** Its table, bots, rules and forces must all be there. */
async function checkNames(command: Command) {
  if (!/^(play|lab)$/.test(command.name())) return;
  await readPlan({ libraries: SHIPPED }, command.args[0], command.opts());
}

test.each(PAGES.filter((page) => page !== GUIDE))("the commands in %s work", async (page) => {
  const folder = scratchFolder();
  unpackExamples(page, folder);
  process.chdir(folder);
  onTestFinished(() => process.chdir(PACKAGE_ROOT));
  for (const line of readPage(page).commands) {
    if (line.startsWith("cd docs/")) process.chdir(join(PACKAGE_ROOT, wordsOf(line)[1]));
    const words = argumentsIn(line);
    if (!words) continue;
    const { code, printed, command } = QUICK.test(words[0])
      ? await houserules([...words, "--data", folder])
      : await parse(words);
    expect(code, `${line}\n${printed}`).toBe(0);
    if (command) await checkNames(command);
  }
});

test.each(PAGES)("the commands that %s mentions are real, and read the same in any shell", async (page) => {
  const { commands, spans } = readPage(page);
  const portable = commands.filter((line) => !line.startsWith("sudo "));
  expect(portable.filter((line) => SHELL_SYNTAX.test(line.replace(/"[^"]*"/g, "")))).toEqual([]);

  for (const line of [...commands, ...spans]) {
    const [, script, benchmark] = /^npm run (\S+)(?: -- ([a-z]+))?/.exec(line) ?? [];
    if (script) expect(manifest.scripts, line).toHaveProperty(script);
    if (benchmark) expect(existsSync(join(PACKAGE_ROOT, "bench", `${benchmark}.ts`)), line).toBe(true);
  }
  for (const span of spans) {
    expect(span, "Only some shells set a variable like this").not.toMatch(/^\w+=\S+ \w/);
    const words = argumentsIn(span);
    if (!words || PLACEHOLDER.test(words[0])) continue;
    const { printed, command } = await parse(words.map((word) => (word === "N" ? "1" : word)));
    // A sentence may name a command, or one of its options, and leave out the rest.
    expect(printed, span).toMatch(/^$|^Usage|missing/);
    if (command && !PLACEHOLDER.test(span)) await checkNames(command);
  }
});

test("the docs name every option, and no other", async () => {
  const optionsOf = ({ options, commands }: Command) => [
    ...options.map(({ long }) => long),
    ...commands.flatMap(optionsOf),
  ];
  const real = new Set(["--help", ...optionsOf((await parse(["games"])).command.parent)]);
  const named = PAGES.flatMap((page) => readPage(page).spans)
    .filter((span) => /^--\w/.test(span) || argumentsIn(span))
    .flatMap((span) => span.match(/--\w[\w-]*/g) ?? []);
  const npms = ["--global", "--install-links"];
  expect(new Set(named.filter((option) => !npms.includes(option)))).toEqual(real);
});
