import type { Explained } from "../../../engine/values.ts";
import type { Stat } from "../../clix/dial.ts";
import { printedValue } from "../model/figures.ts";
import { statValue } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";

/** What the dial shows, with whatever always changes it, such as treasure. */
export function statOf(table: Table, figure: Figure, stat: Stat): number {
  return statValue.of(table, printedValue(table, figure, stat), { figure, stat });
}

export function explainStat(table: Table, figure: Figure, stat: Stat): Explained {
  return statValue.explain(table, printedValue(table, figure, stat), { figure, stat });
}

/** One account of a value that was modified in two stages. */
export function andThen(first: Explained, next: (value: number) => Explained): Explained {
  const { parts, value } = next(first.value);
  return { base: first.base, parts: [...first.parts, ...parts], value };
}

export function plus(explained: Explained, rule: string, change: number): Explained {
  if (change === 0) return explained;
  const { base, parts, value } = explained;
  return { base, parts: [...parts, { rule, stage: "add", change }], value: value + change };
}

export function unmodified(value: number): Explained {
  return { base: value, parts: [], value };
}
