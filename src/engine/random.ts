import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Roll } from "./procedure.ts";

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export type DiceSource = (roll: Roll) => number[];

/** FNV-1a with a final mix, so that texts which differ in one character share no visible pattern. */
export function hashText(text: string, start = 0x811c9dc5): number {
  let hash = start;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** The same seed and name give the same numbers on any machine; different names are independent. */
export function stream(seed: number, name: string): Random {
  const words = [1, 2, 3, 4].map((word) => hashText(`${word}/${seed}/${name}`));
  const generator = xoroshiro128plusFromState(words);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function rollWith(random: Random, roll: Roll): number[] {
  const faces: number[] = [];
  while (faces.length < roll.count) faces.push(random(roll.sides) + 1);
  return faces;
}

/** One stream per seat and purpose: a rule that adds a roll leaves every other roll of the game as it was. */
export function seededDice(seed: number): DiceSource {
  const bySeat: Array<Map<string, Random>> = [];
  return (roll) => {
    const { seat, purpose } = roll;
    bySeat[seat] ??= new Map();
    let random = bySeat[seat].get(purpose);
    if (!random) {
      random = stream(seed, `dice/${seat}/${purpose}`);
      bySeat[seat].set(purpose, random);
    }
    return rollWith(random, roll);
  };
}

export function pickOne<T>(random: Random, items: readonly T[]): T {
  if (items.length === 0) throw new Error("Nothing to pick from");
  return items[random(items.length)] as T;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}
