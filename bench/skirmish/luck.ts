import { pickOne, stream } from "../../src/engine/random.ts";
import type { Move } from "./field.ts";

export interface Luck {
  pick(moves: readonly Move[]): Move;
  die(): number;
}

/** Each seat's choices and dice, as our engine draws them from this seed, so that all three play one game. */
export function luckOf(seed: number): Luck[] {
  return [0, 1].map((seat) => {
    const [whim, dice] = [stream(seed, `bot/${seat}`), stream(seed, `dice/${seat}/shot`)];
    return { pick: (moves) => pickOne(whim, moves), die: () => dice(6) + 1 };
  });
}
