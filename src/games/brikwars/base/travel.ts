import { canStop } from "../../../boards/open/field.ts";
import {
  centreOf,
  circleAt,
  distance,
  hundredths,
  inchesText,
  isWithin,
  type Point,
  squaredDistanceToSegment,
} from "../../../boards/open/geometry.ts";
import { endOf, lastStopOn, lengthOf, pointAlong } from "../../../boards/open/routes.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { eventKind } from "../model/events.ts";
import type { Table, Unit } from "../model/state.ts";
import {
  addMark,
  groupName,
  isGrappling,
  isOnTable,
  isStanding,
  nameOf,
  unitAt,
  withRiders,
} from "../model/units.ts";
import { type Leg, surroundingsOf } from "../model/walking.ts";
import { freeArm, strikingArm } from "./arms.ts";
import { resolveBlow } from "./blows.ts";
import { blowOf } from "./modifiers.ts";
import { relocate, wouldBeInReach } from "./placing.ts";
import { ROOTED } from "./readiness.ts";
import { chooseResponse, exposed, RESPONSE, strikeBack } from "./responses.ts";
import { closeRule, RECALLED } from "./sections.ts";
import { payFor, volley } from "./volleys.ts";

/** How finely a path is searched for where it comes into an enemy's reach. */
const STRIDE = 0.1;
/** No weapon reaches further: half of the greatest Size. */
const LONGEST_REACH = 10;

export interface Moved {
  name: string;
  verb: string;
  inches: number;
  legs: Array<{ unit: string; path: Point[] }>;
}

export const moved = eventKind<Moved>(
  "move",
  ({ name, rule, verb, inches }, tell) => say`${name} ${tell.rule(rule, verb)} ${inchesText(inches)}.`,
);

export interface Journey {
  rule: string;
  verb: string;
  /** Those who get their blow later, as the targets of a charge. */
  spared?: readonly Unit[];
}

function* breakAway(table: Table, { unit: base, path }: Leg): Procedure {
  for (const unit of withRiders(table, base)) {
    for (const foe of unit.foes.map((index) => unitAt(table, index))) {
      const arm = wouldBeInReach(table, unit, endOf(path), foe) ? undefined : freeArm(table, foe, unit);
      const item = arm?.items[0];
      if (arm && item) yield* resolveBlow(table, blowOf(table, arm, item, unit, { free: true }));
    }
  }
}

function passesWithin(points: readonly Point[], foe: Unit, inches: number): boolean {
  return points.some(
    (point, at) => at > 0 && squaredDistanceToSegment(foe, points[at - 1] as Point, point) <= inches * inches,
  );
}

/** The enemies whose reach a leg enters, each with the first place there that the mover could stop. */
function ambushesOn(
  table: Table,
  { unit, path: { points } }: Leg,
  spared: readonly Unit[],
): Array<{ foe: Unit; at: Point }> {
  const length = lengthOf(points);
  const found: Array<{ foe: Unit; at: Point; inches: number }> = [];
  for (const foe of table.state.units) {
    if (foe.seat === unit.seat || !isWithin(foe, unit, length + LONGEST_REACH)) continue;
    if (!isOnTable(foe) || spared.includes(foe)) continue;
    if (!passesWithin(points, foe, foe.radius + unit.radius + Math.max(2, foe.radius * 2))) continue;
    const reach = strikingArm(table, foe)?.limit;
    if (reach === undefined || isWithin(unit, foe, reach)) continue;
    const around = surroundingsOf(table, unit, length);
    for (let inches = STRIDE; inches < length + STRIDE; inches += STRIDE) {
      const at = pointAlong(points, inches);
      if (!isWithin(circleAt(at, unit.radius), foe, reach) || !canStop(around, at)) continue;
      found.push({ foe, at, inches });
      break;
    }
  }
  return found.sort((a, b) => a.inches - b.inches);
}

function* walk(table: Table, leg: Leg, spared: readonly Unit[]): Procedure {
  const { unit, path } = leg;
  const start = circleAt(unit);
  const isFreeAt = (at: Point): boolean => canStop(surroundingsOf(table, unit, distance(unit, at)), at);
  const passing = { halted: false };
  for (const { foe, at } of ambushesOn(table, leg, spared)) {
    if (!isFreeAt(at)) continue;
    relocate(table, unit, at);
    const replies = exposed(withRiders(table, unit)).flatMap(
      (target) => strikeBack(table, foe, target, `strike-${target.id}`) ?? [],
    );
    if (replies.length === 0) continue;
    const text = `${nameOf(table, unit)} comes within reach of ${nameOf(table, foe)}`;
    const reply = yield* chooseResponse.ask(foe.seat, [...replies, "pass"], { text, subject: foe, replies });
    if (typeof reply === "string") continue;
    payFor(table, reply.arms);
    yield* volley(table, reply.arms, reply.target, { ...RESPONSE, fixed: true, passing });
    if (passing.halted || !isStanding(unit)) {
      unit.travelled = hundredths(unit.travelled + distance(start, unit));
      if (passing.halted) addMark(unit, ROOTED);
      return;
    }
  }
  const length = lengthOf(path.points);
  const end = isFreeAt(endOf(path))
    ? endOf(path)
    : lastStopOn(surroundingsOf(table, unit, 2 * length), path.points);
  unit.travelled = hundredths(unit.travelled + length);
  if (end) relocate(table, unit, end);
}

function foremostFirst(legs: readonly Leg[]): Leg[] {
  const from = centreOf(legs.map(({ unit }) => unit));
  const to = centreOf(legs.map(({ path }) => endOf(path)));
  const ahead = ({ unit }: Leg): number => unit.x * (to.x - from.x) + unit.y * (to.y - from.y);
  return legs.toSorted((a, b) => ahead(b) - ahead(a));
}

/** Moves bases along their legs, the foremost first, through whatever blows that provokes. */
export function* travel(table: Table, legs: readonly Leg[], { rule, verb, spared = [] }: Journey): Procedure {
  const [lead] = legs;
  if (!lead) return;
  const name = legs.length > 1 ? groupName(table, lead.unit) : nameOf(table, lead.unit);
  for (const leg of legs)
    if (withRiders(table, leg.unit).some(({ foes }) => foes.length > 0)) yield* breakAway(table, leg);
  const canGo = ({ unit, path }: Leg): boolean =>
    isStanding(unit) && !isGrappling(table, unit) && distance(unit, path.points[0] as Point) === 0;
  const going = legs.filter(canGo);
  if (going.length === 0) return;
  moved.emit(table, rule, lead.unit.seat, {
    name,
    verb,
    inches: hundredths(lengthOf(lead.path.points)),
    legs: going.map(({ unit, path }) => ({ unit: unit.id, path: path.points })),
  });
  for (const leg of going.length > 1 ? foremostFirst(going) : going) {
    if (canGo(leg)) yield* walk(table, leg, spared);
  }
}

export const disengaging = closeRule({
  id: "disengaging",
  name: "Disengaging",
  summary:
    "When a unit moves out of a fight, each enemy that it leaves gets one free strike, which cannot be countered. An enemy that has been shoved out of reach gets none.",
  unconfirmed: RECALLED,
});
