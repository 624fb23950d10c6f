import { clamp } from "../../engine/numbers.ts";

export const STATS = ["speed", "attack", "defense", "damage"] as const;
export type Stat = (typeof STATS)[number];

export interface Slot {
  value: number;
  power?: string;
}

/** Speed, attack, defense and damage, in that order. */
export type Click<S extends Slot = Slot> = [S, S, S, S];

const POSITIONS = { speed: 0, attack: 1, defense: 2, damage: 3 } as const;

export function slotOf<S extends Slot>(click: Click<S>, stat: Stat): S {
  return click[POSITIONS[stat]];
}

/** Fractions round up in every clix game. */
export function halved(value: number): number {
  return Math.ceil(value / 2);
}

export const MOST_TOKENS = 2;

/** The limits of a combat value: modifiers move it by 3 at most, and never below 0. */
export const RULE_OF_THREE = { additions: { most: 3, rule: "combat-values" }, floor: 0 };

/** Turns a dial back by up to `most` clicks, and no further than click `limit`. Gives how many it turned. */
export function turnBack(dial: { click: number }, most: number, limit = 1): number {
  const clicks = clamp(dial.click - limit, 0, most);
  dial.click -= clicks;
  return clicks;
}
