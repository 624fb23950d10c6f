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
