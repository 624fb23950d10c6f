import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Match } from "../../src/engine/record/match.ts";
import { readCaseFile } from "../../src/formats/cases/case-file.ts";
import { rulesOfCase, runCase } from "../../src/formats/cases/run-case.ts";
import { readGameFile, SHIPPED } from "../../src/formats/libraries.ts";
import { Library } from "../../src/formats/library.ts";
import { FileError } from "../../src/formats/reading/files.ts";
import { readSource } from "../../src/formats/reading/read.ts";
import { readVersioned } from "../../src/formats/reading/versioned.ts";
import { ruleSetSchema } from "../../src/formats/rule-sets.ts";
import { readSavedGame } from "../../src/formats/saves/saved-file.ts";
import { savedGameText } from "../../src/formats/saves/saved-game.ts";
import { toy } from "../engine/toy.ts";
import { repeats } from "../support/repeats.ts";
import { playedToy, TOY_CASES, TOY_CONTENT, TOYS, write } from "./support.ts";

const library = new Library(toy, TOY_CONTENT);
const content = (path) => readFileSync(join(TOY_CONTENT, path), "utf8");
const sample = (name) => readFileSync(join(import.meta.dirname, "..", "samples", name), "utf8");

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

/** Replaces a few words or marks with scraps or other parts of the text. MUTANTS=n tries more of them. */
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

async function runCases(file, libraries = TOYS) {
  for (const each of await readCaseFile(file, libraries)) {
    expect(runCase(each, rulesOfCase(each).choices)?.cause).toBeUndefined();
  }
}

async function startScenario(file) {
  const { library, source } = await readGameFile(file, SHIPPED);
  Match.start(library.game, library.readScenario(source), library.rules().choices).advance(null);
}

/** The first file of each kind of each game's content. */
const shipped = (await Promise.all(SHIPPED.ids.map(SHIPPED.open))).flatMap(({ game, shelf, stock }) =>
  Object.entries(stock).flatMap(([kind, schema]) =>
    shelf
      .ids(kind)
      .slice(0, 1)
      .map((id) => [
        `${game.id}/${kind}/${id}`,
        readFileSync(shelf.source(kind, id).file, "utf8"),
        (file) => readSource(readVersioned(file), schema),
      ]),
  ),
);

test.each([
  ...shipped,
  ["sample scenario", sample("scenario-1.yaml"), startScenario],
  ["sample case file", sample("cases-1.yaml"), (file) => runCases(file, SHIPPED)],
  ["scenario", content("scenarios/brawl.yaml"), (file) => library.readScenario(readVersioned(file))],
  [
    "rule set",
    content("rule-sets/plain.yaml"),
    (file) => readSource(readVersioned(file), ruleSetSchema(toy)),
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
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.MUTANTS ?? repeats(100, 25)) });
});
