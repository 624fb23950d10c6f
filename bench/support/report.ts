import { Terminal } from "../../src/cli/terminal.ts";

const terminal = new Terminal(process.stdout, process.stderr);

/** Prints a table whose first row is its headings. Numbers are given to three figures. */
export function report(title: string, rows: ReadonlyArray<ReadonlyArray<string | number>>): void {
  terminal.line(title);
  terminal.table(rows.map((row) => row.map((cell) => (typeof cell === "number" ? rounded(cell) : cell))));
  terminal.line();
}

/** A target's cell in a report. One that is missed fails the run. */
export function verdict(isMet: boolean, target: string): string {
  if (!isMet) process.exitCode = 1;
  return `${target}: ${isMet ? "met" : "MISSED"}`;
}

function rounded(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}
