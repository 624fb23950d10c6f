/** Double 6 always hits, and double 1 always misses. */
export type Critical = "hit" | "miss" | null;

export function criticalOf(diceTotal: number): Critical {
  if (diceTotal === 12) return "hit";
  return diceTotal === 2 ? "miss" : null;
}

export function isHit(diceTotal: number, attack: number, defense: number): boolean {
  const critical = criticalOf(diceTotal);
  return critical ? critical === "hit" : diceTotal + attack >= defense;
}

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** The lowest total of 2d6 that hits. */
export function rollNeeded(attack: number, defense: number): number {
  return TOTALS.find((total) => isHit(total, attack, defense)) ?? 12;
}

/** The chance that 2d6 reach a total. Bots use it as a rule of thumb: it knows nothing of rerolls. */
export function chanceOfAtLeast(needed: number): number {
  return TOTALS.reduce((sum, total) => sum + (total >= needed ? (6 - Math.abs(7 - total)) / 36 : 0), 0);
}

export interface AttackReading {
  dice: number[];
  attack: number;
  total: number;
  critical: Critical;
  targets: Array<{ figure: string; defense: number; hit: boolean }>;
}

/** Reads the dice against each target's defense, and marks it hit or missed. */
export function readAttack<Target extends { figure: { id: string }; hit: boolean }>(
  roll: { dice: number[]; total: number },
  attack: number,
  targets: readonly Target[],
  defenseOf: (target: Target) => number,
): AttackReading {
  const results = targets.map((target) => {
    const defense = defenseOf(target);
    target.hit = isHit(roll.total, attack, defense);
    return { figure: target.figure.id, defense, hit: target.hit };
  });
  return {
    dice: roll.dice,
    attack,
    total: roll.total + attack,
    critical: criticalOf(roll.total),
    targets: results,
  };
}

/** The lowest total of the dice that would hit any of the targets. */
export function leastNeeded({ attack, targets }: AttackReading): number {
  return rollNeeded(attack, Math.min(...targets.map(({ defense }) => defense)));
}
