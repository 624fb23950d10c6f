/** The files in test/samples are frozen: when a format changes, add a sample, and keep these readable. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { stateAfter } from "../../src/engine/record/history.ts";
import { plainText } from "../../src/engine/sentence.ts";
import { readCaseFile } from "../../src/formats/cases/case-file.ts";
import { rulesOfCase, runCase } from "../../src/formats/cases/run-case.ts";
import { readGameFile, SHIPPED } from "../../src/formats/libraries.ts";
import { readSource } from "../../src/formats/reading/read.ts";
import { ruleSetSchema } from "../../src/formats/rule-sets.ts";
import { readSavedGame } from "../../src/formats/saves/saved-file.ts";

const sample = (name) => join(import.meta.dirname, "..", "samples", name);

test("a scenario of version 1, with a map, forces and figures in place", async () => {
  const { library, source } = await readGameFile(sample("scenario-1.yaml"), SHIPPED);
  expect(library.readScenario(source)).toMatchObject({
    name: "Alley scuffle",
    maps: [{ name: "Alley" }],
    seats: [{ force: { figures: [{ name: "Sentry", range: 4 }] } }, { force: { figures: [{ points: 40 }] } }],
  });
});

test("a rule set of version 1", async () => {
  const { library, source } = await readGameFile(sample("rule-set-1.yaml"), SHIPPED);
  expect(library.rules(readSource(source, ruleSetSchema(library.game))).choices).toMatchObject({
    mastermind: { on: false },
    leadership: { on: true, settings: { edition: "2014" } },
  });
});

test("cases of version 1", async () => {
  const cases = await readCaseFile(sample("cases-1.yaml"), SHIPPED);
  expect(cases.map((each) => runCase(each, rulesOfCase(each).choices))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("a saved game of version 1", async () => {
  const { record, log } = await readSavedGame(sample("saved-game-1.json"), SHIPPED);
  expect(stateAfter(record).outcome).toEqual({
    winners: [0],
    reason: "Every opposing figure is knocked out.",
  });
  expect(plainText(log.at(-1).sentence)).toContain("Watch");
});
