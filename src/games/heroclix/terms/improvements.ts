/** Improved Movement, as bits that combine with `|`. */
export const Movement = {
  elevated: 1,
  hindering: 2,
  water: 4,
  blocking: 8,
  "outdoor-blocking": 16,
  "destroy-blocking": 32,
  "move-through": 64,
  characters: 128,
} as const;

/** Improved Targeting, likewise. */
export const Targeting = {
  elevated: 1,
  hindering: 2,
  blocking: 4,
  "destroy-blocking": 8,
  characters: 16,
  adjacent: 32,
} as const;

export const AS_FLIGHT =
  Movement.elevated | Movement.hindering | Movement["outdoor-blocking"] | Movement["move-through"];

export function combined(bits: readonly number[]): number {
  let all = 0;
  for (const bit of bits) all |= bit;
  return all;
}

/** In rising order. */
export const SIZES = ["tiny", "standard", "giant", "colossal"] as const;
export const Size = { tiny: 0, standard: 1, giant: 2, colossal: 3 } as const;
