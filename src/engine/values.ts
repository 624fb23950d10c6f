import { clamp } from "./numbers.ts";
import type { Stage } from "./rule.ts";
import type { Call, Handler } from "./rulebook.ts";

/** One rule's share in a modified value. */
export interface Part {
  rule: string;
  stage: Stage;
  change: number;
}

export interface Explained {
  base: number;
  parts: Part[];
  value: number;
}

export interface ValueLimits {
  /** The additions together may not pass this, up or down; `rule` is who gets the blame. */
  additions?: { most: number; rule: string };
  /** Applied after the reductions and before the clamps. */
  floor?: number;
}

type Run = (table: unknown, context: unknown, self: unknown, current: number) => number | undefined;

/** Runs the calls, which come sorted by stage, over a base value. Fills `parts` if given. */
export function evaluate(
  calls: readonly Call[],
  table: unknown,
  context: unknown,
  base: number,
  { additions, floor = Number.NEGATIVE_INFINITY }: ValueLimits,
  parts?: Part[],
): number {
  let value = base;
  let added = 0;
  let counted: Handler | undefined;
  for (let at = 0; at < calls.length; at++) {
    const { handler, self } = calls[at] as Call;
    const stage = handler.stage as Stage;
    if (stage === "clamp" && value < floor) value = floor;
    const result = handler === counted ? undefined : (handler.run as Run)(table, context, self, value);
    if (result !== undefined) {
      const change = applied(stage, value, result) - value;
      value += change;
      if (handler.unique) counted = handler;
      if (stage === "add" && !handler.unlimited) added += change;
      if (change !== 0) parts?.push({ rule: handler.rule, stage, change });
    }
    if (stage === "add" && additions && calls[at + 1]?.handler.stage !== "add") {
      const excess = added - clamp(added, -additions.most, additions.most);
      value -= excess;
      if (excess !== 0) parts?.push({ rule: additions.rule, stage, change: -excess });
    }
  }
  return Math.max(floor, value);
}

export function applied(stage: Stage, value: number, result: number): number {
  if (stage === "add") return value + result;
  if (stage === "reduce") return value - result;
  return stage === "multiply" ? value * result : result;
}
