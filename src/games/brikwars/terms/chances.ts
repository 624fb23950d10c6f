import { sum } from "../../../engine/lists.ts";
import type { DiceSum } from "./dice-sum.ts";

/** Totals above this are lumped together. */
const HIGHEST = 120;

const tails = new Map<number, number[]>();

function added(one: readonly number[], other: readonly number[]): number[] {
  const sums = Array<number>(HIGHEST + 1).fill(0);
  for (const [a, first] of one.entries()) {
    for (const [b, second] of other.entries()) {
      const total = Math.min(HIGHEST, a + b);
      sums[total] = (sums[total] as number) + first * second;
    }
  }
  return sums;
}

/** One die, whose top face adds a d6 that chains. */
function dieSpread(sides: number): number[] {
  const spread = Array<number>(HIGHEST + 1).fill(0);
  spread.fill(1 / sides, 1, sides);
  for (let base = sides, chance = 1 / sides / 6; base + 6 < HIGHEST; base += 6, chance /= 6) {
    spread.fill(chance, base + 1, base + 6);
  }
  return spread;
}

/** The chance of each total of the dice alone, with the roll of all 1s left out. */
function spreadOf(count: number, sides: number, extra: number): number[] {
  let spread = [1];
  for (let die = 0; die < count + extra; die++) spread = added(spread, dieSpread(die < count ? sides : 6));
  if (count + extra > 0) spread[Math.min(HIGHEST, count + extra)] = 0;
  return spread;
}

/** For each total, the chance of that or more. */
function tailsOf(count: number, sides: number, extra: number): number[] {
  const key = (count * 100 + sides) * 1000 + extra;
  let known = tails.get(key);
  if (!known) {
    known = spreadOf(count, sides, extra).map((_, least, spread) => sum(spread.slice(least)));
    tails.set(key, known);
  }
  return known;
}

/** The chance that a roll, with `extra` d6, comes to `target` or more without being a critical failure. */
export function chanceOfAtLeast({ count, sides, plus }: DiceSum, extra: number, target: number): number {
  return tailsOf(count, sides, extra)[Math.max(0, Math.ceil(target - plus))] ?? 0;
}

export function average({ count, sides, plus }: DiceSum): number {
  return (count * (sides + 1)) / 2 + plus;
}
