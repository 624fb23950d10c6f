import { counted, listed } from "../../engine/sentence.ts";
import type { ArmReport, Finding, Report } from "../../lab/report.ts";
import { baselineOf } from "../../lab/study.ts";
import {
  conditionsText,
  differenceText,
  estimateText,
  intervalsText,
  lengthText,
  percent,
  RARE,
  rulesAcross,
  VERDICTS,
} from "../../lab/wording.ts";
import { type Span, type Style, styled, type Terminal } from "../terminal.ts";

const VERDICT_STYLES: Record<keyof typeof VERDICTS, Style> = {
  different: "yellow",
  higher: "yellow",
  lower: "yellow",
  same: "green",
  "too-few": "dim",
  untested: "magenta",
};

const MOST_FAILURES_PRINTED = 5;

export function printReport(terminal: Terminal, report: Report): void {
  terminal.line(styled("bold", report.title));
  terminal.paragraph(0, `${conditionsText(report)} ${intervalsText(report)}`);
  if (baselineOf(report).games === 0) return;
  printRules(terminal, report);
  for (const arm of report.arms) printArm(terminal, report, arm);
}

function verdictSpan(verdict: keyof typeof VERDICTS | undefined): Span {
  return verdict ? styled(VERDICT_STYLES[verdict], VERDICTS[verdict]) : "";
}

function printArm(terminal: Terminal, { roundName }: Report, arm: ArmReport): void {
  terminal.line();
  terminal.line(styled("bold", arm.label), arm.verdict ? ": " : "", verdictSpan(arm.verdict));
  if (arm.summary) terminal.paragraph(2, arm.summary);
  terminal.table(arm.findings.map(rowOf));
  if (arm.games > arm.errors) terminal.line("  ", styled("dim", lengthText(arm, roundName)));
  if (arm.errors === 0) return;
  terminal.line("  ", styled("red", `${counted(arm.errors, "game")} threw an error, and could not finish:`));
  for (const { seed, bots, error } of arm.failures.slice(0, MOST_FAILURES_PRINTED)) {
    terminal.line(`    --seed ${seed} --bots ${bots.join()}  ${error}`);
  }
  if (arm.errors > MOST_FAILURES_PRINTED) terminal.line("    --json and --csv list them all.");
}

function rowOf(finding: Finding): Span[] {
  const { name, kind, difference } = finding;
  const ranged = ([value, interval]: [string, string]): Span[] => [
    value,
    styled("dim", interval && `(${interval})`),
  ];
  return [
    name,
    ...ranged(estimateText(finding)),
    ...ranged(difference ? differenceText(kind, difference) : ["", ""]),
    verdictSpan(difference?.verdict),
  ];
}

function printRules(terminal: Terminal, report: Report): void {
  const { used, untested } = rulesAcross(report);
  const uses = used.map(
    ({ id, baseline, elsewhere }) => `${id} ${baseline ? percent(baseline.share) : elsewhere}`,
  );
  terminal.line();
  terminal.line(styled("bold", "The share of games in which each rule came into play"));
  terminal.paragraph(2, uses.join(", "));
  if (untested.length > 0)
    terminal.paragraph(2, `Untested (under ${percent(RARE)}): ${listed(untested.map(({ id }) => id))}.`);
}
