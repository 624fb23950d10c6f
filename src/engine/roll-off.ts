/** Dice that settle who goes first. */
import { highest } from "./lists.ts";
import type { Procedure } from "./procedure.ts";
import type { Seat } from "./table.ts";

/** Rolls for one seat, and gives its score. `again` is true while a tie is being settled. */
export type RollFor = (seat: Seat, again: boolean) => Procedure<number>;

function* scoresOf(seats: readonly Seat[], roll: RollFor, again: boolean): Procedure<number[]> {
  const scores: number[] = [];
  for (const seat of seats) scores.push(yield* roll(seat, again));
  return scores;
}

/** The seat that rolls highest. Those who tie for that roll again, and a lone seat does not roll. */
export function* rollOff(seats: readonly Seat[], roll: RollFor, again = false): Procedure<Seat> {
  if (seats.length < 2) return seats[0] ?? 0;
  const scores = yield* scoresOf(seats, roll, again);
  return yield* rollOff(
    highest(seats, (_, at) => scores[at] ?? 0),
    roll,
    true,
  );
}

/** All the seats, from the highest roll down. Each tie is rolled off among the tied alone. */
export function* rollForOrder(seats: readonly Seat[], roll: RollFor, again = false): Procedure<Seat[]> {
  if (seats.length < 2) return [...seats];
  const scores = yield* scoresOf(seats, roll, again);
  const order: Seat[] = [];
  for (const score of [...new Set(scores)].sort((a, b) => b - a)) {
    const tied = seats.filter((_, at) => scores[at] === score);
    order.push(...(yield* rollForOrder(tied, roll, true)));
  }
  return order;
}
