import { InputError } from "../../engine/errors.ts";
import { accuracyOf, assumptionsOf, percent, rerollsOf } from "../../engine/odds/wording.ts";
import { type Case, readCaseFile } from "../../formats/cases/case-file.ts";
import { type CaseOdds, isPlayed, oddsOfCase } from "../../formats/cases/case-odds.ts";
import { rulesOfCase } from "../../formats/cases/run-case.ts";
import { FileError } from "../../formats/reading/files.ts";
import { type RuleOptions, readChanges, readRuleSet, showNotices } from "../arguments.ts";
import { type Context, EXIT, type OutputOptions } from "../context.ts";
import { styled, type Terminal } from "../terminal.ts";

interface OddsOptions extends OutputOptions, RuleOptions {
  case?: string;
  effort?: number;
}

export async function odds(context: Context, file: string, options: OddsOptions): Promise<number> {
  const cases = await readCaseFile(file, context.libraries);
  const test = options.case === undefined ? cases.find(isPlayed) : caseNamed(cases, options.case);
  if (!test || !isPlayed(test))
    throw new FileError(file, test?.source.lineOf([]), "Only a case that is played has odds.");
  if (options.case === undefined && cases.length > 1)
    showNotices(context, [`The file has ${cases.length} cases. Choose another with --case.`]);

  const { library } = test;
  const ruleSet =
    options.rules === undefined ? undefined : await readRuleSet(context, library, options.rules);
  const rules = rulesOfCase(test, { ruleSet, changes: readChanges(library, options.set ?? []) });
  if (options.set) showNotices(context, rules.notices);
  const found = oddsOfCase(test, rules.choices, options.effort);
  if (options.json) context.terminal.json({ case: test.name, ...found });
  else report(context.terminal, test.name, found);
  return EXIT.success;
}

/** By its number, counting from 1, or by any part of its name. */
function caseNamed(cases: readonly Case[], typed: string): Case {
  const wanted = typed.trim().toLowerCase();
  const exact = cases.find(({ name }, at) => name.toLowerCase() === wanted || String(at + 1) === wanted);
  const like = cases.filter(({ name }) => name.toLowerCase().includes(wanted));
  const found = exact ?? (like.length === 1 ? like[0] : undefined);
  if (found) return found;
  const names = (like.length > 0 ? like : cases).map((test) => `${cases.indexOf(test) + 1} "${test.name}"`);
  const problem = like.length > 0 ? "fits several cases" : "fits no case. There are";
  throw new InputError(`--case: "${typed}" ${problem}: ${names.join(", ")}.`);
}

function report(terminal: Terminal, name: string, found: CaseOdds): void {
  const { seat, action, outcomes, goals } = found;
  const cell = (probability: number): string => percent(probability, 2).padStart(7);
  terminal.line(styled("bold", name));
  terminal.line(styled("dim", `Seat ${seat}${action.length > 0 ? `: ${action.join(" ")}` : " rolls"}`));
  terminal.table(outcomes.map(({ label, probability }) => [cell(probability), label]));
  terminal.line();
  if (goals.length > 0)
    terminal.line(goals.map(({ label, probability }) => `${percent(probability, 2)} ${label}`).join(", "));
  terminal.line(accuracyOf(found) ?? "Exact.");
  const rerolls = rerollsOf(found);
  if (rerolls) terminal.line(rerolls);
  const { own, theirs } = assumptionsOf(found, seat);
  if (theirs.length === 0) terminal.line("The opponent has no choice left to make.");
  for (const words of theirs) terminal.line(`Assumed of the opponent: ${words}`);
  for (const words of own) terminal.line(`Assumed of the player: ${words}`);
}
