import { stringify } from "csv-stringify/sync";
import type { Report } from "./report.ts";

const COLUMNS = [
  "arm",
  "kind",
  "id",
  "name",
  "games",
  "value",
  "low",
  "high",
  "difference",
  "difference_low",
  "difference_high",
  "verdict",
  "bots",
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>;

/** A row for each finding, each rule and each game that threw. */
export function csvOf(report: Report): string {
  const rows = report.arms.flatMap(({ label, games, errors, findings, rules, failures }) =>
    [
      ...findings.map(
        ({ difference, ...finding }): Row => ({
          ...finding,
          difference: difference?.value,
          difference_low: difference?.low,
          difference_high: difference?.high,
          verdict: difference?.verdict,
        }),
      ),
      ...rules.flatMap(({ id, name, share, perGame, untested }): Row[] => [
        {
          kind: "rule-share",
          id,
          name,
          games: games - errors,
          value: share,
          verdict: untested ? "untested" : "",
        },
        { kind: "rule-uses", id, name, games: games - errors, value: perGame },
      ]),
      ...failures.map(
        ({ seed, error, bots }): Row => ({
          kind: "error",
          id: seed,
          name: error,
          games: 1,
          bots: bots.join(),
        }),
      ),
    ].map((row) => ({ arm: label, bots: report.bots.join(), ...row })),
  );
  return stringify(rows, {
    columns: [...COLUMNS],
    header: true,
    // So that a spreadsheet reads it as UTF-8, and runs no force's name as a formula.
    bom: true,
    escape_formulas: true,
    cast: { number: (value) => String(Number(value.toFixed(6))) },
  });
}
