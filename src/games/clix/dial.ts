export const STATS = ["speed", "attack", "defense", "damage"] as const;
export type Stat = (typeof STATS)[number];

export interface Slot {
  value: number;
  power?: string;
}

/** Speed, attack, defense and damage, in that order. */
export type Click = [Slot, Slot, Slot, Slot];

const POSITIONS = { speed: 0, attack: 1, defense: 2, damage: 3 } as const;

export function slotOf(click: Click, stat: Stat): Slot {
  return click[POSITIONS[stat]];
}

/** Fractions round up in every clix game. */
export function halved(value: number): number {
  return Math.ceil(value / 2);
}
