import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readCaseFile } from "../../src/formats/cases/case-file.ts";
import { rulesOfCase, runCase } from "../../src/formats/cases/run-case.ts";
import { FileError } from "../../src/formats/files.ts";
import { Library } from "../../src/formats/library.ts";
import { readSource } from "../../src/formats/read.ts";
import { ruleSetSchema } from "../../src/formats/rule-sets.ts";
import { readSavedGame } from "../../src/formats/saved-file.ts";
import { savedGameText } from "../../src/formats/saved-game.ts";
import { readVersioned } from "../../src/formats/versioned.ts";
import { toy } from "../engine/toy.ts";
import { playedToy, TOY_CASES, TOY_CONTENT, TOYS, write } from "./support.ts";

const library = new Library(toy, TOY_CONTENT);
const content = (path) => readFileSync(join(TOY_CONTENT, path), "utf8");

const SCRAPS = [
  ..."\n\t\0\x1b\x02\x1f:,-[]{}\"'#&*!|>%?“”‘’–\uFEFF",
  ...[
    "",
    "null",
    "-1",
    "1e999",
    "0.5",
    "true",
    "[]",
    "{}",
    "__proto__",
    "constructor",
    "<<: ",
    "&a ",
    "*a",
    "\n---\n",
    "!!set ",
  ],
];

/** Replaces a few words or marks with scraps, or with other parts of the same text. */
function mutants(text) {
  const parts = text.match(/[\w-]+|[^\w-]/g);
  const edit = fc.tuple(
    fc.nat(parts.length - 1),
    fc.oneof(fc.constantFrom(...SCRAPS), fc.constantFrom(...parts)),
  );
  return fc
    .noBias(fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map((edits) => Object.assign([...parts], Object.fromEntries(edits)).join(""));
}

async function runCases(file) {
  for (const each of await readCaseFile(file, TOYS)) {
    expect(runCase(each, rulesOfCase(each).choices)?.cause).toBeUndefined();
  }
}

test.each([
  ["scenario", content("scenarios/brawl.yaml"), (file) => library.readScenario(readVersioned(file))],
  [
    "rule set",
    content("rule-sets/plain.yaml"),
    (file) => readSource(readVersioned(file), ruleSetSchema(toy.rules)),
  ],
  ["case file", TOY_CASES, runCases],
  ["saved game", savedGameText(playedToy()), (file) => readSavedGame(file, TOYS)],
])("a damaged %s is either read, or refused with its name", async (_name, text, read) => {
  await read(write("whole", text));
  const property = fc.asyncProperty(mutants(text), async (mutant) => {
    const file = write("mutant", mutant);
    try {
      await read(file);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      expect(error.message).toContain(file);
      expect(error.problem).not.toMatch(/undefined|\[object |Invalid input/);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
