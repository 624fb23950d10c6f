import type { Stage } from "../rule.ts";
import { applied } from "../values.ts";
import type { EffectWords, Range } from "./words.ts";

export interface Change extends EffectWords {
  stage: Stage;
  result(value: number, amount: number): number;
}

const AMOUNT: Range = [0, 100];
const LEVEL: Range = [-100, 100];

/** What a rule can do to a value. */
export const CHANGES: Readonly<Record<string, Change>> = {
  add: { text: "add {n} to {it}", amount: AMOUNT, stage: "add", result: (value, n) => value + n },
  subtract: { text: "subtract {n} from {it}", amount: AMOUNT, stage: "add", result: (value, n) => value - n },
  set: { text: "replace {it} with {n}", amount: LEVEL, stage: "replace", result: (_, n) => n },
  multiply: {
    text: "multiply {it} by {n}",
    amount: [0, 10],
    stage: "multiply",
    result: (value, n) => value * n,
  },
  halve: { text: "halve {it}, rounding up", stage: "multiply", result: (value) => Math.ceil(value / 2) },
  reduce: {
    text: "reduce {it} by {n}, after its modifiers",
    amount: AMOUNT,
    stage: "reduce",
    result: (value, n) => value - n,
  },
  "at-least": { text: "keep {it} at {n} or more", amount: LEVEL, stage: "clamp", result: Math.max },
  "at-most": { text: "keep {it} at {n} or less", amount: LEVEL, stage: "clamp", result: Math.min },
};

/** What a hook at this stage must give for a value to become `wanted`, or as near as the game can bear. */
export function hookResult(
  stage: Stage,
  value: number,
  wanted: number,
  [least, most]: Range,
): number | undefined {
  const result = Math.min(Math.max(wanted, Math.min(least, value)), Math.max(most, value));
  if (result === value) return undefined;
  if (stage === "add") return result - value;
  if (stage === "reduce") return value - result;
  if (stage !== "multiply") return result;
  // A factor such as 4/7 can miss by a hair, which would leave a value that is not whole.
  const factors = [0, 1, -1, 2, -2].map((hairs) => (result / value) * (1 + (hairs * Number.EPSILON) / 2));
  return factors.find((factor) => applied(stage, value, factor) === result);
}
