/** The skirmish as bare mutation, which is as fast as it can go. */
import {
  type Ending,
  HITS_ON,
  isWipedOut,
  MOVES,
  plainMoves,
  startingUnits,
  type Unit,
  unpacked,
} from "./field.ts";
import { type Luck, luckOf } from "./luck.ts";

export function playBare(seed: number): Ending {
  const units = startingUnits();
  const luck = luckOf(seed);
  let moves = 0;
  for (; moves < MOVES && !isWipedOut(units, moves % 2); moves++) {
    const { pick, die } = luck[moves % 2] as Luck;
    const { unit, target, x, y } = unpacked(pick(plainMoves(units, moves % 2)));
    if (target === null) {
      (units[unit] as Unit).x = x;
      (units[unit] as Unit).y = y;
    } else if (die() >= HITS_ON) {
      (units[target] as Unit).hp--;
    }
  }
  return { moves, units };
}
