import { InputError } from "../../engine/errors.ts";
import { matchName } from "../../engine/names.ts";
import { parseChange } from "../../engine/rule-choices.ts";
import { type Case, caseFilesAt, readCaseFile } from "../../formats/cases/case-file.ts";
import { type Failure, type Overrides, rulesOfCase, runCase } from "../../formats/cases/run-case.ts";
import type { Library } from "../../formats/library.ts";
import { placeIn } from "../../formats/reading/files.ts";
import { inOption, type RuleOptions, readChanges, readRuleSet, showNotices } from "../arguments.ts";
import { type Context, EXIT, type OutputOptions, showTrace } from "../context.ts";
import { styled, type Terminal } from "../terminal.ts";

export async function check(
  context: Context,
  paths: string[],
  options: OutputOptions & RuleOptions,
): Promise<number> {
  const { terminal, libraries } = context;
  // One unusable case should not hide the next, so all are gathered before any is reported.
  const unusable = new Set<string>();
  function noteUnusable(error: unknown): [] {
    if (!(error instanceof InputError)) throw error;
    unusable.add(error.message);
    return [];
  }

  const files = [...new Set(paths.flatMap(caseFilesAt))];
  const cases = (
    await Promise.all(files.map((file) => readCaseFile(file, libraries).catch(noteUnusable)))
  ).flat();
  const overrides = await overridesFor(context, cases, options);
  const notices = new Set<string>();
  const failures = cases.flatMap((test) => {
    try {
      const rules = rulesOfCase(test, overrides.get(test.library));
      if (options.set) for (const notice of rules.notices) notices.add(notice);
      return runCase(test, rules.choices) ?? [];
    } catch (error) {
      return noteUnusable(error);
    }
  });

  showNotices(context, notices);
  for (const message of unusable) terminal.aside(styled("red", "error: "), message);
  if (unusable.size > 0) return EXIT.unusableInput;
  report(terminal, cases.length - failures.length, failures, options);
  return failures.length > 0 ? EXIT.checkFailed : EXIT.success;
}

/** With cases of several games, a `--set` goes to those that have its rule. */
async function overridesFor(
  context: Context,
  cases: readonly Case[],
  { rules, set = [] }: RuleOptions,
): Promise<Map<Library, Overrides>> {
  const libraries = [...new Set(cases.map(({ library }) => library))];
  const overrides = new Map<Library, Overrides>();
  for (const library of libraries) {
    const own = set.filter(
      (change) => knows(library, change) || !libraries.some((other) => knows(other, change)),
    );
    const ruleSet = rules === undefined ? undefined : await readRuleSet(context, library, rules);
    overrides.set(library, { ruleSet, changes: readChanges(library, own) });
  }
  return overrides;
}

function knows({ game }: Library, change: string): boolean {
  const { rule } = inOption("--set", () => parseChange(change));
  return (
    matchName(
      rule,
      game.rules.map(({ id }) => id),
    ) !== undefined
  );
}

function report(
  terminal: Terminal,
  passed: number,
  failures: readonly Failure[],
  { json }: OutputOptions,
): void {
  const failed = failures.length;
  if (json) {
    terminal.json({ passed, failed, failures: failures.map(({ cause: _, ...failure }) => failure) });
    return;
  }
  for (const { file, line, name, problem, cause } of failures) {
    terminal.line(styled("red", "FAILED "), `${placeIn(file, line)}: `, styled("bold", name));
    terminal.paragraph(2, problem);
    showTrace(terminal, cause);
  }
  terminal.line(styled(failed > 0 ? "red" : "green", `${passed} passed, ${failed} failed`));
}
