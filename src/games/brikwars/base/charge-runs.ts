/** Whom a group can charge, and where each of it would run. */

import {
  type Circle,
  circleAt,
  distance,
  gap,
  heading,
  isWithin,
  nearestFirst,
  type Point,
  SLACK,
} from "../../../boards/open/geometry.ts";
import { endOf } from "../../../boards/open/routes.ts";
import type { Arm } from "../model/combat.ts";
import { steersFreely } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { hasBase, isOnTable, profileOf, sizeLeft, supposing, withRiders } from "../model/units.ts";
import { type Gait, type Leg, Walker } from "../model/walking.ts";
import { d } from "../terms/dice-sum.ts";
import { item as makeItem } from "../terms/equipment.ts";
import type { Item } from "../terms/profile.ts";
import { armsOf, strikingArm, whyOffLimits } from "./arms.ts";
import { type Forecast, forecast } from "./forecast.ts";
import { CHARGING } from "./modifiers.ts";
import { keepsDuty, type March } from "./moving.ts";
import { actorFor, driverOf } from "./readiness.ts";
import { canSprint, sprintDiceOf } from "./sprint.ts";
import { membersOf } from "./volleys.ts";

/** Each of these in a run is a point of Momentum. */
const RUN_UP = 2;
const CONTACT = 0.05;

/** One base that can charge, and what it and its riders would attack with. */
interface Charger {
  base: Unit;
  arms: Arm[];
  /** The latest that was made for it, since one serves for every target. */
  walker: Walker | undefined;
}

export interface Charge {
  march: March;
  ram: boolean;
  chargers: Charger[];
  /** With the best that a sprint can roll without a bonus die. */
  furthest: Gait;
  /** The enemies that are not plainly too far off. */
  near: Unit[];
}

interface Run {
  charger: Charger;
  leg: Leg;
  /** Undefined if it falls short. */
  foe: Unit | undefined;
}

/** By Momentum. */
const weights: Item[] = [];

export function rammingArm(from: Unit, unit: Unit, momentum: number): Arm {
  weights[momentum] ??= makeItem("its whole weight", "melee", {
    use: 2,
    damage: d(momentum, 6),
    reach: CONTACT,
    hands: 0,
    size: 0,
  });
  return { unit, from, items: [weights[momentum]], manner: "close", effect: "ram", limit: CONTACT };
}

/** A driver who pays to steer rams for the same Action. Anybody else needs one to spare. */
function rammerOf(table: Table, base: Unit): Unit | undefined {
  if (profileOf(table, base).mind !== "none") return actorFor(table, base);
  const unit = driverOf(table, base);
  return unit && (unit.actions > 0 || !steersFreely.first(table, { unit })) ? unit : undefined;
}

function chargingArms(table: Table, base: Unit, ram: boolean): Arm[] {
  if (!ram) return armsOf(withRiders(table, base).reverse(), (from) => strikingArm(table, from));
  const rammer = rammerOf(table, base);
  return rammer ? [rammingArm(base, rammer, 1)] : [];
}

function chargersOf(table: Table, { movers }: March, ram: boolean): Charger[] {
  const chargers: Charger[] = [];
  for (const base of movers) {
    const arms = chargingArms(table, base, ram);
    if (arms.length > 0) chargers.push({ base, arms, walker: undefined });
  }
  return chargers;
}

function legAt(table: Table, { base, arms }: Charger, walker: Walker, foe: Unit): Leg | undefined {
  let reach = Number.POSITIVE_INFINITY;
  for (const { items } of arms) for (const item of items) reach = Math.min(reach, item.reach);
  const apart = Math.min(reach - SLACK, gap(base, foe) - RUN_UP);
  if (apart < 0 || arms.every((arm) => whyOffLimits(table, arm, foe))) return undefined;
  const leg = walker.legBeside(foe, apart);
  return leg && distance(base, endOf(leg.path)) >= RUN_UP - SLACK ? leg : undefined;
}

/** The nearest go first, each at the nearest of the target's squad that it can get to. */
export function runsAt(table: Table, { march, chargers }: Charge, gait: Gait, target: Unit): Run[] {
  const claimed: Circle[] = [];
  const runs: Run[] = [];
  const foes = membersOf(table, target.squad, target);
  for (const base of nearestFirst(target, march.movers)) {
    const charger = chargers.find((each) => each.base === base) ?? { base, arms: [], walker: undefined };
    const walker = new Walker(table, base, gait, [], claimed);
    let run: Run | undefined;
    for (const foe of charger.arms.length > 0 ? nearestFirst(base, foes) : []) {
      const leg = run ? undefined : legAt(table, charger, walker, foe);
      if (leg) run = { charger, leg, foe };
    }
    const leg = run?.leg ?? walker.legAlong(heading(base, target), gap(base, target) - 1);
    if (!leg) continue;
    claimed.push(circleAt(endOf(leg.path), base.radius));
    runs.push(run ?? { charger, leg, foe: undefined });
  }
  return runs;
}

/** Lazily, since usually the first to be tried settles it. */
export function canCharge(table: Table, { march, chargers }: Charge, gait: Gait, foe: Unit): boolean {
  return chargers.some((charger) => {
    if (!isWithin(charger.base, foe, gait.walk + 2 + foe.radius) || gap(charger.base, foe) < RUN_UP)
      return false;
    if (charger.walker?.gait !== gait) charger.walker = new Walker(table, charger.base, gait);
    const leg = legAt(table, charger, charger.walker, foe);
    return leg !== undefined && keepsDuty(march.duty, charger.base, endOf(leg.path));
  });
}

/** A plan to charge, and a plan to ram. */
export function chargePlans(table: Table, march: March): Charge[] {
  const { movers, anchor, gait } = march;
  const extra = canSprint(table, march) ? 6 * sprintDiceOf(table, march) : 0;
  const furthest = { walk: gait.walk + extra, fly: gait.fly === gait.walk ? gait.fly + extra : gait.fly };
  const foes = table.state.units.filter(
    (foe) =>
      foe.seat !== anchor.seat &&
      isOnTable(foe) &&
      movers.some((unit) => isWithin(unit, foe, furthest.walk + 2 + unit.radius)),
  );
  if (foes.length === 0) return [];
  return [false, true].map((ram) => {
    const near = ram ? foes.filter(hasBase) : foes;
    return { march, ram, chargers: chargersOf(table, march, ram), furthest, near };
  });
}

export function chargeTargets(table: Table, plan: Charge): Unit[] {
  return plan.near.filter((foe) => canCharge(table, plan, plan.furthest, foe));
}

export function needsSprint(table: Table, charge: Charge, foe: Unit): boolean {
  return !canCharge(table, charge, charge.march.gait, foe);
}

export function momentumOf(table: Table, base: Unit, inches: number): number {
  return Math.min(sizeLeft(table, base), Math.floor((inches + SLACK) / RUN_UP));
}

/** A charge as the board shows it. */
export interface ChargeData {
  /** The inches that a sprint would have to add; 0 if none is needed. */
  sprint: number;
  runs: Array<{ unit: string; to: Point }>;
  forecast: Forecast | null;
}

export function chargeData(table: Table, charge: Charge, target: Unit): ChargeData {
  const { march, ram } = charge;
  const sprints = needsSprint(table, charge, target);
  const runs = runsAt(table, charge, sprints ? charge.furthest : march.gait, target).filter(({ foe }) => foe);
  const [first] = runs;
  const momentum = first ? momentumOf(table, first.charger.base, first.leg.path.cost) : 0;
  const shares = runs.flatMap(({ charger, leg, foe = target }) =>
    charger.arms.map((arm) => {
      const { x, y } = endOf(leg.path);
      const from = supposing(arm.from, { x, y, marks: [...arm.from.marks, CHARGING] });
      const unit = arm.unit === arm.from ? from : arm.unit;
      return { arm: ram ? rammingArm(from, unit, momentum) : { ...arm, from, unit }, mark: foe };
    }),
  );
  const shortest = Math.min(...runs.map(({ leg }) => leg.path.cost));
  return {
    sprint: sprints && first ? Math.max(1, Math.ceil(shortest - march.gait.walk - SLACK)) : 0,
    runs: runs.map(({ leg }) => ({ unit: leg.unit.id, to: endOf(leg.path) })),
    forecast: forecast(table, shares, { momentum }) ?? null,
  };
}
