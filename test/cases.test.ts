import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { caseFilesAt, readCaseFile } from "../src/formats/cases/case-file.ts";
import { rulesOfCase, runCase } from "../src/formats/cases/run-case.ts";
import { SHIPPED } from "../src/formats/libraries.ts";

const CASES = join(import.meta.dirname, "cases");
const folders = readdirSync(CASES);

const read = new Map();

function casesIn(file) {
  if (!read.has(file)) read.set(file, readCaseFile(file, SHIPPED));
  return read.get(file);
}

function failureOf(each, changes = []) {
  return runCase(each, rulesOfCase(each, { changes }).choices);
}

describe("the cases hold", () => {
  const files = folders.flatMap((folder) => caseFilesAt(join(CASES, folder)));
  test.each(files.map((file) => [relative(CASES, file), file]))("%s", async (_name, file) => {
    const failures = (await casesIn(file)).flatMap((each) => failureOf(each) ?? []);
    const report = failures.map(
      ({ line, name, problem, cause }) => `${file}:${line}: ${name}\n  ${cause?.stack ?? problem}`,
    );
    if (report.length > 0) expect.fail(report.join("\n"));
  });
});

for (const id of SHIPPED.ids) {
  const { game } = await SHIPPED.open(id);
  describe(`every switch of ${id} matters`, () => {
    test.each(game.rules.filter(({ kind }) => kind !== "fixed").map((rule) => rule.id))(
      "%s",
      async (rule) => {
        const cases = await casesIn(join(CASES, id, `${rule}.yaml`));
        const matters = cases.some((each) => failureOf(each, [{ rule, value: false }]));
        expect(matters, `some case fails with ${rule} off`).toBe(true);
      },
    );
  });
}
