/** Who can move and act just now, and on whose Action. */
import { hundredths, SLACK } from "../../../boards/open/geometry.ts";
import { flightValue, moveValue, steersFreely } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import {
  addMark,
  hasMark,
  isEnclosed,
  isGrappling,
  isStanding,
  profileOf,
  ridersOf,
  unitsWithin,
} from "../model/units.ts";
import type { Gait } from "../model/walking.ts";
import { reveal } from "./placing.ts";

/** Its whole Move has gone on something else. */
export const ROOTED = "rooted";
const STEERED = "steered";
const MINDING_RANGE = 6;

function hasAction(unit: Unit): boolean {
  return unit.actions > 0 && isStanding(unit);
}

function isMinded(table: Table, unit: Unit): boolean {
  return unitsWithin(table, unit, MINDING_RANGE).some(
    (other) => other.seat === unit.seat && profileOf(table, other).mind === "full",
  );
}

/** Whose Action and Skill it would take for a unit to act; undefined if it cannot. */
export function actorFor(table: Table, unit: Unit): Unit | undefined {
  if (!isStanding(unit)) return undefined;
  const { mind } = profileOf(table, unit);
  if (mind === "none") return ridersOf(table, unit).findLast(hasAction);
  if (unit.actions === 0 || isEnclosed(table, unit)) return undefined;
  return mind === "full" || isMinded(table, unit) ? unit : undefined;
}

export function spendAction(table: Table, unit: Unit): void {
  unit.actions = Math.max(0, unit.actions - 1);
  reveal(table, unit);
}

/** Who is at the controls of a creation with no Mind, or could take them. */
export function driverOf(table: Table, mount: Unit): Unit | undefined {
  const crew = ridersOf(table, mount).filter(isStanding);
  return (
    crew.find((unit) => steersFreely.first(table, { unit })) ??
    (hasMark(mount, STEERED) ? crew[0] : crew.find(hasAction))
  );
}

/** Takes the driver's Action, the first time in a turn that it is needed. */
export function steer(table: Table, mount: Unit): void {
  if (profileOf(table, mount).mind !== "none" || hasMark(mount, STEERED)) return;
  const unit = driverOf(table, mount);
  addMark(mount, STEERED);
  if (unit && !steersFreely.first(table, { unit })) spendAction(table, unit);
}

export function canMove(table: Table, unit: Unit): boolean {
  if (unit.on !== null || !isStanding(unit) || hasMark(unit, ROOTED) || isGrappling(table, unit))
    return false;
  const { mind, seats, body } = profileOf(table, unit);
  if (ridersOf(table, unit).some((rider) => isGrappling(table, rider))) return false;
  if (mind === "none") return driverOf(table, unit) !== undefined;
  if (mind === "full") return true;
  return body === "creature" && seats > 0 ? ridersOf(table, unit).length > 0 : isMinded(table, unit);
}

export function moveOf(table: Table, unit: Unit): number {
  return moveValue.of(table, profileOf(table, unit).move, { unit });
}

export function moveLeft(table: Table, unit: Unit): number {
  return hasMark(unit, ROOTED) || !isStanding(unit)
    ? 0
    : Math.max(0, hundredths(moveOf(table, unit) - unit.spent));
}

/** What the slowest of them can still do, with `extra` inches from a sprint. */
export function gaitOf(table: Table, movers: readonly Unit[], extra = 0): Gait {
  const gait = { walk: Number.POSITIVE_INFINITY, fly: Number.POSITIVE_INFINITY };
  for (const unit of movers) {
    const left = moveLeft(table, unit) + extra;
    const flight = profileOf(table, unit).flies ? left : flightValue.of(table, 0, { unit }) - unit.flown;
    gait.walk = Math.min(gait.walk, left);
    gait.fly = Math.max(0, Math.min(gait.fly, left, flight));
  }
  return gait;
}

export function spendMove(table: Table, unit: Unit, inches: number): void {
  unit.spent = hundredths(unit.spent + inches);
  if (unit.hidden && unit.spent > moveOf(table, unit) / 2 + SLACK) reveal(table, unit);
}

export function canSpare(table: Table, unit: Unit, inches: number): boolean {
  return moveLeft(table, unit) >= inches - SLACK;
}

export function hasWholeMove(unit: Unit): boolean {
  return unit.spent === 0 && !hasMark(unit, ROOTED) && isStanding(unit);
}
