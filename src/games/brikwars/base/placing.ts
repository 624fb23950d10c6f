import { advance } from "../../../boards/open/field.ts";
import {
  distance,
  heading,
  hundredths,
  inchesText,
  isWithin,
  nearestFirst,
  type Point,
} from "../../../boards/open/geometry.ts";
import { say } from "../../../engine/sentence.ts";
import { eventKind, noted } from "../model/events.ts";
import type { Table, Unit } from "../model/state.ts";
import { baseOf, hasBase, isOnTable, profileOf, supposing, unitAt, withRiders } from "../model/units.ts";
import { canStandAt, placesAround, surroundingsOf } from "../model/walking.ts";
import { reachOf, regrip } from "./hands.ts";
import { closeRule, OURS, RECALLED, unitRule } from "./sections.ts";

/** An enemy this near sees through concealment. */
export const SPOTTING = 2;

export const pushed = eventKind<{ unit: string; path: Point[] }>(
  "pushed",
  ({ unit, rule, path: [from, to] }, tell) =>
    say`${tell.name(unit)} is ${tell.rule(rule, "thrown back")} ${inchesText(from && to ? distance(from, to) : 0)}.`,
);

export function note(table: Table, rule: string, unit: Unit, link: string, rest = ""): void {
  noted.emit(table, rule, unit.seat, { unit: unit.id, link, rest });
}

/** An item, or with none a chest of gold. */
export function leaveLoot({ state }: Table, { x, y }: Point, item: number | null): void {
  state.loot.push({ x: hundredths(x), y: hundredths(y), item });
}

export function engage(one: Unit, other: Unit): void {
  if (one.seat === other.seat || one.foes.includes(other.index) || !isOnTable(one) || !isOnTable(other))
    return;
  one.foes.push(other.index);
  other.foes.push(one.index);
}

function disengage(one: Unit, other: Unit): void {
  one.foes = one.foes.filter((index) => index !== other.index);
  other.foes = other.foes.filter((index) => index !== one.index);
  if (one.grabs === other.index) one.grabs = null;
  if (other.grabs === one.index) other.grabs = null;
}

/** Whether either would have the other in reach, with the first standing at a point. */
export function wouldBeInReach(table: Table, unit: Unit, { x, y }: Point, foe: Unit): boolean {
  return isWithin({ x, y, radius: unit.radius }, foe, Math.max(reachOf(table, unit), reachOf(table, foe)));
}

export function dropLapsedFoes(table: Table, unit: Unit): void {
  for (const index of unit.foes) {
    const foe = unitAt(table, index);
    if (!isOnTable(unit) || !wouldBeInReach(table, unit, unit, foe)) disengage(unit, foe);
  }
}

export function reveal(table: Table, unit: Unit): void {
  if (!unit.hidden) return;
  unit.hidden = false;
  note(table, "concealment", unit, "is revealed");
}

/** Stands a base, and its riders, somewhere else. */
export function relocate(table: Table, base: Unit, { x, y }: Point): void {
  for (const unit of withRiders(table, base)) {
    unit.x = x;
    unit.y = y;
    dropLapsedFoes(table, unit);
  }
  for (const other of table.state.units) {
    if (!(other.hidden || base.hidden) || other.seat === base.seat || !isOnTable(other)) continue;
    if (!isWithin(base, other, SPOTTING)) continue;
    reveal(table, base);
    reveal(table, other);
  }
}

/** The nearest room for a unit around a base, in a few rings. */
export function roomBeside(
  table: Table,
  unit: Unit,
  centre: Unit,
  rings: number,
  from: Point = unit,
): Point | undefined {
  const radius = profileOf(table, unit).size / 2;
  const standing = supposing(unit, { radius });
  return nearestFirst(from, placesAround(centre, radius, rings, 0.05)).find((place) =>
    canStandAt(table, standing, place, [unit]),
  );
}

export function climbDown(table: Table, rider: Unit, to: Point): void {
  rider.on = null;
  rider.radius = profileOf(table, rider).size / 2;
  regrip(table, rider);
  relocate(table, rider, to);
}

export function climbOn(table: Table, rider: Unit, mount: Unit): void {
  rider.on = mount.index;
  rider.squad = null;
  rider.radius = mount.radius;
  regrip(table, rider);
  relocate(table, rider, mount);
}

export function disrupt(table: Table, unit: Unit, rule: string): void {
  if (unit.disrupted || !isOnTable(unit)) return;
  unit.disrupted = true;
  unit.grabs = null;
  note(table, rule, unit, "is Disrupted");
}

/** Straight away from a point, stopping at anything in the way. A rider is pushed with its mount. */
export function push(table: Table, unit: Unit, from: Point, inches: number, rule: string): void {
  const base = baseOf(table, unit);
  if (!hasBase(base)) return;
  const around = surroundingsOf(table, base, inches);
  const to = advance({ ...around, blockers: around.occupied }, base, heading(from, base), inches);
  if (!to) return;
  pushed.emit(table, rule, base.seat, { unit: base.id, path: [{ x: base.x, y: base.y }, to] });
  relocate(table, base, to);
}

export const PLACING_RULES = [
  closeRule({
    id: "disrupted",
    name: "Disrupted",
    summary:
      "A Disrupted unit has been knocked down. It cannot move, act or counter, and close combat attacks hit it without a roll. In its next turn it spends its whole Move getting up, and may then act.",
    unconfirmed: `${RECALLED} The automatic hits and the cost of getting up are our own decisions.`,
  }),
  unitRule({
    id: "concealment",
    name: "Total concealment",
    summary:
      'A hidden unit cannot be targeted or responded to, though a blast still hits it. It is revealed when it acts, when it has used over half its Move in a turn, or when an enemy is within 2".',
    rulings: ["Its place stays marked on the table, for both players to see."],
    unconfirmed: OURS,
  }),
];
