import { InputError } from "./errors.ts";
import { sum } from "./lists.ts";
import type { Procedure, Reading, Roll } from "./procedure.ts";
import type { Seat } from "./table.ts";

export const MOST_DICE = 1000;

export type Dice = `${number}d${number}`;

export interface Roller {
  by: Seat;
  /** Names the stream of seeded dice, and is shown to people who roll their own. Usually a rule's id. */
  for: string;
}

/** `dice` is for events to show. Rules read only the other fields, which are all that the odds tell apart. */
interface Shown {
  dice: number[];
}

function request(dice: Dice, roller: Roller, reading: Reading): Roll {
  const split = dice.indexOf("d");
  const count = Number(dice.slice(0, split));
  if (count > MOST_DICE) throw new InputError(`A roll of ${count} dice is over the limit of ${MOST_DICE}.`);
  const sides = Number(dice.slice(split + 1));
  return { kind: "roll", seat: roller.by, purpose: roller.for, count, sides, reading };
}

export function* total(dice: Dice, roller: Roller): Procedure<Shown & { total: number }> {
  const faces = (yield request(dice, roller, { kind: "total" })) as number[];
  return { dice: faces, total: sum(faces) };
}

export function* totalAndDoubles(
  dice: Dice,
  roller: Roller,
): Procedure<Shown & { total: number; doubles: boolean }> {
  const faces = (yield request(dice, roller, { kind: "total-and-doubles" })) as number[];
  return { dice: faces, total: sum(faces), doubles: faces.every((face) => face === faces[0]) };
}

/** Counts the dice that show `from` to `to`, both included. */
export function* hits(
  dice: Dice,
  { from, to }: { from: number; to: number },
  roller: Roller,
): Procedure<Shown & { hits: number }> {
  const faces = (yield request(dice, roller, { kind: "hits", from, to })) as number[];
  return { dice: faces, hits: faces.filter((face) => face >= from && face <= to).length };
}

/** For dice that roll on. The rule may read their total and how many show the top face, but not which. */
export function* totalAndTops(dice: Dice, roller: Roller): Procedure<number[]> {
  return (yield request(dice, roller, { kind: "total-and-tops" })) as number[];
}

/** For a rule that reads each die. The odds must then try every combination, so prefer the others. */
export function* faces(dice: Dice, roller: Roller): Procedure<number[]> {
  return (yield request(dice, roller, { kind: "faces" })) as number[];
}

/** One of `count` things that lie shuffled and face down, by its index. */
export function* draw(count: number, roller: Roller): Procedure<number> {
  const roll: Roll = { ...request(`1d${count}`, roller, { kind: "total" }), draw: true };
  return sum((yield roll) as number[]) - 1;
}

export function fitsRoll(roll: Roll, faces: readonly number[]): boolean {
  return (
    faces.length === roll.count &&
    faces.every((face) => Number.isInteger(face) && face >= 1 && face <= roll.sides)
  );
}
