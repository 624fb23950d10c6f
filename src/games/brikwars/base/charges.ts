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
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { type Arm, isUnit, type Order, type Style } from "../model/combat.ts";
import { d } from "../model/dice-sum.ts";
import { item as makeItem } from "../model/equipment.ts";
import { chargesWithAnything, counterLead, extraDice } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import {
  addMark,
  baseOf,
  enemiesOf,
  groupName,
  groupOf,
  isStanding,
  nameOf,
  profileOf,
  removeMark,
  sizeLeft,
  withRiders,
} from "../model/units.ts";
import { type Gait, type Leg, Walker } from "../model/walking.ts";
import { armsOf, strikingArm, whyNotAt, whyOffLimits } from "./arms.ts";
import { type Forecast, forecast } from "./forecast.ts";
import { CHARGING } from "./modifiers.ts";
import { canSprint, keepsDuty, type March, rollSprint, setOff, sprintDiceOf, survivorsOf } from "./moving.ts";
import { showUnit } from "./picking.ts";
import { note } from "./placing.ts";
import { actorFor, driverOf, ROOTED, spendAction } from "./readiness.ts";
import { chooseResponse, exchange, offerFire, RESPONSE } from "./responses.ts";
import { closeRule, OURS, RECALLED } from "./sections.ts";
import { markFor, membersOf, payFor, volley } from "./volleys.ts";

/** Each of these in a run is a point of Momentum. */
export const RUN_UP = 2;
const CONTACT = 0.05;

/** One base that can charge, and what it and its riders would attack with. */
interface Charger {
  base: Unit;
  arms: Arm[];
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

export function rammingArm(from: Unit, unit: Unit, momentum: number): Arm {
  const item = makeItem("its whole weight", "melee", {
    use: 2,
    damage: d(momentum, 6),
    reach: CONTACT,
    hands: 0,
    size: 0,
  });
  return { unit, from, items: [item], manner: "close", effect: "ram", limit: CONTACT };
}

function chargersOf(table: Table, { movers }: March, ram: boolean): Charger[] {
  return movers.flatMap((base) => {
    const rammer = ram
      ? profileOf(table, base).mind === "none"
        ? driverOf(table, base)
        : actorFor(table, base)
      : undefined;
    const arms = ram
      ? rammer
        ? [rammingArm(base, rammer, 1)]
        : []
      : armsOf(withRiders(table, base).reverse(), (from) => strikingArm(table, from));
    return arms.length > 0 ? [{ base, arms }] : [];
  });
}

function legAt(table: Table, { base, arms }: Charger, walker: Walker, foe: Unit): Leg | undefined {
  const reach = Math.min(...arms.flatMap(({ items }) => items.map((item) => item.reach)));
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
    const charger = chargers.find((each) => each.base === base) ?? { base, arms: [] };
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
function canCharge(table: Table, { march, chargers }: Charge, gait: Gait, foe: Unit): boolean {
  return chargers.some((charger) => {
    if (!isWithin(charger.base, foe, gait.walk + 2 + foe.radius) || gap(charger.base, foe) < RUN_UP)
      return false;
    const leg = legAt(table, charger, new Walker(table, charger.base, gait), foe);
    return leg !== undefined && keepsDuty(march.duty, charger.base, endOf(leg.path));
  });
}

export function chargePlan(table: Table, march: March, ram: boolean): Charge {
  const { movers, anchor, gait } = march;
  const extra = canSprint(table, march) ? 6 * sprintDiceOf(table, march) : 0;
  const furthest = { walk: gait.walk + extra, fly: gait.fly === gait.walk ? gait.fly + extra : gait.fly };
  const near = enemiesOf(table, anchor.seat).filter(
    (foe) =>
      (!ram || foe.on === null) &&
      movers.some((unit) => isWithin(unit, foe, furthest.walk + 2 + unit.radius)),
  );
  return { march, ram, chargers: near.length > 0 ? chargersOf(table, march, ram) : [], furthest, near };
}

export function chargeTargets(table: Table, plan: Charge): Unit[] {
  return plan.near.filter((foe) => canCharge(table, plan, plan.furthest, foe));
}

function needsSprint(table: Table, charge: Charge, foe: Unit): boolean {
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
      const from = { ...arm.from, ...endOf(leg.path), marks: [...arm.from.marks, CHARGING] };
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

export const chooseVictim = question<Table, Unit, Charge>({
  id: "charge",
  key: ({ id }) => id,
  text: (table, { march, ram }) =>
    `Choose whom ${groupName(table, march.anchor)} ${ram ? "rams" : "charges"}`,
  subject: ({ march }) => march.anchor.id,
  show: (table, foe, charge) => ({
    ...showUnit(table, foe),
    kind: "charge",
    data: chargeData(table, charge, foe),
  }),
});

/** The charger comes on to the weapons that meet it, however short they are. */
function meeting(arm: Arm, charger: Unit): Arm {
  const limit = Math.max(arm.limit, gap(arm.from, charger));
  return { ...arm, limit, items: arm.items.map((item) => ({ ...item, reach: limit })) };
}

/** One charger's attack, and its target's answer: the longer weapon strikes first. */
export function* clash(table: Table, arm: Arm, target: Unit, style: Style): Procedure {
  const foe = markFor(table, arm, target, target.squad);
  if (!foe || !isUnit(foe) || !isStanding(arm.from) || !isStanding(arm.unit)) return;
  const braced = strikingArm(table, foe);
  const met = braced && meeting(braced, arm.from);
  const label = `Strike ${nameOf(table, arm.from)}`;
  const replies =
    met && !whyNotAt(table, met, arm.from) ? [{ key: "strike", label, arms: [met], target: arm.from }] : [];
  const text = `${nameOf(table, arm.from)} charges ${nameOf(table, foe)}`;
  const reply =
    replies.length > 0
      ? yield* chooseResponse.ask(foe.seat, [...replies, "pass"], { text, subject: foe, replies })
      : "pass";
  const [counter] = typeof reply === "string" ? [] : reply.arms;
  if (!counter || !braced) return yield* volley(table, [arm], foe, style);
  payFor(table, [counter]);
  const lead = counterLead.of(table, braced.limit - arm.limit, { unit: counter.unit });
  const order = lead === 0 ? "at the same moment" : lead > 0 ? "first" : "second";
  note(table, "meeting-a-charge", foe, "meets the charge", `and strikes ${order}`);
  yield* exchange(
    table,
    -lead,
    { arms: [arm], target: foe, style },
    { arms: [counter], target: arm.from, style: { ...RESPONSE, momentum: style.momentum } },
  );
}

function* charge(table: Table, plan: Charge): Procedure {
  const { march, ram } = plan;
  const { movers } = march;
  const target = yield* chooseVictim.ask(march.anchor.seat, chargeTargets(table, plan), plan);
  const sprints = needsSprint(table, plan, target);
  const gait = sprints ? yield* rollSprint(table, march) : march.gait;
  const runs = runsAt(table, plan, gait, target);
  const home = runs.filter(({ foe }) => foe);
  const charging = home.flatMap(({ leg }) => withRiders(table, leg.unit));
  const payers = sprints ? movers.flatMap((unit) => actorFor(table, unit) ?? []) : [];
  for (const unit of charging) addMark(unit, CHARGING);
  const arms = home.flatMap(({ charger }) => charger.arms);
  const journey = {
    rule: ram ? "ramming" : "charges",
    verb: home.length > 0 ? "charges" : "falls short after",
    spared: groupOf(table, target),
  };
  for (const unit of payers) if (arms.every((arm) => arm.unit !== unit)) spendAction(table, unit);
  // A vehicle's ram is part of steering it, which is paid for as it sets off.
  payFor(
    table,
    arms.filter(({ unit, from }) => !ram || sprints || unit === from),
  );
  yield* setOff(
    table,
    movers,
    runs.map(({ leg }) => leg),
    journey,
  );
  for (const unit of movers) if (sprints || ram) addMark(unit, ROOTED);
  yield* offerFire(table, survivorsOf(table, movers), "charges");
  for (const { charger, leg, foe = target } of home) {
    const momentum = momentumOf(table, charger.base, distance(leg.path.points[0] as Point, charger.base));
    for (const arm of momentum > 0 ? charger.arms : []) {
      const used = ram ? rammingArm(arm.from, arm.unit, momentum) : arm;
      const mark = whyNotAt(table, used, foe)
        ? (markFor(table, used, target, journey.spared[0]?.squad ?? null) ?? foe)
        : foe;
      if (isUnit(mark)) yield* clash(table, used, ram ? baseOf(table, mark) : mark, { momentum });
    }
  }
  for (const unit of charging) removeMark(unit, CHARGING);
}

export function chargeOrders(table: Table, march: March): Order[] {
  return [false, true].flatMap((ram): Order[] => {
    const plan = chargePlan(table, march, ram);
    if (!plan.near.some((foe) => canCharge(table, plan, plan.furthest, foe))) return [];
    const words = ram
      ? { key: "ram", label: "Ram", rule: "ramming" }
      : { key: "charge", label: "Charge", rule: "charges" };
    return [{ ...words, kind: "charge", narrows: true, run: () => charge(table, plan) }];
  });
}

export const CHARGE_RULES = [
  closeRule({
    id: "charges",
    name: "Charges",
    summary:
      'A charge is a straight run that ends in a close combat attack, with no Angry Inch. Each full 2" of the run gives a point of Momentum, up to the Size of the charger or its mount, and it needs at least 1. A pointed weapon, such as a spear or a lance, adds 1d6 Damage for each point.',
    rulings: [
      "The run is the one move that ends in the attack: earlier moves add nothing to it.",
      "If the target is beyond its Move, a unit that has not moved sprints. Should it fall short, its Action is lost.",
    ],
    unconfirmed: `The dice for a pointed weapon: ${RECALLED} The least Momentum, the lack of an Angry Inch, and that any weapon can be bought pointed are our own decisions.`,
    hooks: () => [
      extraDice.add("always", (table, { unit, test, blow }) => {
        if (test !== "damage" || !blow?.style.momentum || blow.effect !== "damage") return undefined;
        return blow.item.pointed || chargesWithAnything.first(table, { unit })
          ? blow.style.momentum
          : undefined;
      }),
    ],
  }),
  closeRule({
    id: "meeting-a-charge",
    name: "Meeting a charge",
    summary:
      "The target of a charge may strike the charger as a Response, and a pointed weapon then gains the charger's Momentum dice. The longer reach strikes first, and equal reaches strike together.",
    rulings: [
      "The charger runs on to the weapon that meets it, which is therefore never too short, and never has to skirmish.",
    ],
    unconfirmed: RECALLED,
  }),
  closeRule({
    id: "ramming",
    name: "Ramming",
    summary:
      "A ram is a charge into base contact, with Use 2. If it hits, both sides take 1d6 Damage for each point of Momentum.",
    rulings: ["The Action that steers a vehicle also rams with it. A ram ends the move."],
    unconfirmed: `That it hurts both is confirmed. For the figures: ${OURS}`,
  }),
];
