import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { caseFilesAt, readCaseFile } from "../src/formats/cases/case-file.ts";
import { rulesOfCase, runCase } from "../src/formats/cases/run-case.ts";
import { SHIPPED } from "../src/formats/libraries.ts";

const CASES = join(import.meta.dirname, "cases");
const folders = readdirSync(CASES);

function failuresOf(cases, changes = []) {
  return cases.flatMap((each) => runCase(each, rulesOfCase(each, { changes }).choices) ?? []);
}

describe("the cases hold", () => {
  const files = folders.flatMap((folder) => caseFilesAt(join(CASES, folder)));
  test.each(files.map((file) => [relative(CASES, file), file]))("%s", async (_name, file) => {
    const failures = failuresOf(await readCaseFile(file, SHIPPED));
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
        const cases = await readCaseFile(join(CASES, id, `${rule}.yaml`), SHIPPED);
        const failures = failuresOf(cases, [{ rule, value: false }]);
        expect(failures.length, `cases that fail with ${rule} off`).toBeGreaterThan(0);
      },
    );
  });
}
