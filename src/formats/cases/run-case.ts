import { asTyped } from "../../engine/content/loose.ts";
import { InputError } from "../../engine/errors.ts";
import { matchName } from "../../engine/names.ts";
import type { Fields } from "../../engine/plain-data.ts";
import { prepared } from "../../engine/play/boxes.ts";
import { refuseObjections } from "../../engine/play/objections.ts";
import { tableOn } from "../../engine/play/position.ts";
import type { RuleChange, RuleChoices } from "../../engine/rule-choices.ts";
import type { ChosenRules } from "../library.ts";
import type { Path } from "../reading/data.ts";
import { FileError } from "../reading/files.ts";
import { blamingSource, partOf, readSource } from "../reading/read.ts";
import type { RuleSet } from "../rule-sets.ts";
import type { Case } from "./case-file.ts";
import { mismatchOf } from "./matching.ts";
import { factsOnPaper } from "./paper-cases.ts";
import { Disagreement, Rehearsal } from "./rehearsal.ts";

/** What the command line puts in place of a case's `rule-set`, and on top of its `rules`. */
export interface Overrides {
  ruleSet?: RuleSet;
  changes?: readonly RuleChange[];
}

export interface Failure {
  file: string;
  line: number | undefined;
  name: string;
  problem: string;
  /** What a rule threw, for whoever wrote the rule. */
  cause?: unknown;
}

export function rulesOfCase(test: Case, { ruleSet, changes = [] }: Overrides = {}): ChosenRules {
  return blamingSource(test.source, ["rules"], () =>
    test.library.rules(ruleSet ?? test.ruleSet, [...test.changes, ...changes]),
  );
}

/** Undefined if the case holds. A position or an edit that cannot be read is an InputError, not a failure. */
export function runCase(test: Case, rules: RuleChoices): Failure | undefined {
  let at: Path = [];
  try {
    if (test.refused !== undefined) {
      at = ["refused"];
      checkRefusal(test, test.refused, rules);
      return undefined;
    }
    if (test.paper) {
      at = [test.paper.kind];
      const facts = factsOnPaper(test.library, test.paper, rules);
      at = [];
      checkFacts(test, facts);
      return undefined;
    }
    at = ["position"];
    const rehearsal = setUp(test, rules);
    for (const step of test.steps) {
      at = step.path;
      perform(test, rehearsal, step);
    }
    at = [];
    checkEnding(test, rehearsal);
    return undefined;
  } catch (error) {
    if (error instanceof FileError) throw error;
    const { source, name } = test;
    const place = {
      file: source.file,
      name,
      line: source.lineOf([...at, ...(error instanceof Disagreement ? error.path : [])]),
    };
    if (error instanceof Disagreement || error instanceof InputError)
      return { ...place, problem: error.message };
    return { ...place, problem: `A rule broke down: ${String(error)}`, cause: error };
  }
}

export function setUp({ library, position }: Case, rules: RuleChoices): Rehearsal {
  const { game } = library;
  const read = readSource(position, library.casePosition);
  const box = prepared(game, read.setup).boxWith(rules);
  const table = tableOn(box, game.start(box.content));
  refuseObjections(game, table);
  read.arrange(table);
  return new Rehearsal(box, table.state);
}

function checkRefusal(test: Case, wanted: string, rules: RuleChoices): void {
  try {
    if (test.paper) factsOnPaper(test.library, test.paper, rules);
    else setUp(test, rules);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problem = error instanceof FileError ? error.problem : error.message;
    if (asTyped(problem).toLowerCase().includes(asTyped(wanted).toLowerCase())) return;
    throw new Disagreement(`The position is refused, but not for "${wanted}": ${problem}`);
  }
  throw new Disagreement(`The position should be refused for "${wanted}", but is accepted.`);
}

function checkFacts({ steps: [step] }: Case, facts: Fields): void {
  if (step?.kind !== "expect") throw new Disagreement("The case checks nothing: give it an expect.");
  const mismatch = mismatchOf(step.expected, facts);
  if (mismatch) throw new Disagreement(mismatch.problem, ["expect", ...mismatch.path]);
}

export function perform({ library, source }: Case, rehearsal: Rehearsal, step: Case["steps"][number]): void {
  switch (step.kind) {
    case "answer":
      for (const key of step.keys) rehearsal.answer(key, step.seat);
      break;
    case "refuse":
    case "offer":
      for (const key of step.keys) rehearsal.checkLegality(key, step.kind === "offer", step.seat);
      break;
    case "dice":
      rehearsal.roll(step.faces);
      break;
    case "edit":
      rehearsal.edit(
        readSource(partOf(source, [...step.path, "edit"], step.edit), library.game.referee.edits),
      );
      break;
    case "expect":
      rehearsal.expect(step.expected);
  }
}

function checkEnding({ steps }: Case, rehearsal: Rehearsal): void {
  const last = steps.findLast(({ kind }) => kind === "expect" || kind === "refuse" || kind === "offer");
  if (!last) throw new Disagreement("The case checks nothing: give it an expect, a refuse or an offer.");
  if (last.kind !== "expect") return;
  const fields = Object.keys(last.expected);
  const meansToPause = last === steps.at(-1) && (matchName("prompt", fields) ?? matchName("roll", fields));
  if (!meansToPause) rehearsal.checkActionIsOver();
}
