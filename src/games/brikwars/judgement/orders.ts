import { gap, nearest } from "../../../boards/open/geometry.ts";
import { endOf } from "../../../boards/open/routes.ts";
import { judge } from "../../../engine/judgement.ts";
import { chooseBlastTarget, chooseHelper, chooseTarget, targetsOf } from "../base/attack-orders.ts";
import { type Charge, chargeData, chargePlan, chargeTargets } from "../base/charge-runs.ts";
import { chooseVictim } from "../base/charges.ts";
import { chooseDestination, type March, suggestedLegs } from "../base/moving.ts";
import { type Briefing, chooseOrder } from "../base/orders.ts";
import { chooseDirection } from "../base/sprint.ts";
import { chooseUnit } from "../base/turn.ts";
import { chanceOfAtLeast } from "../model/chances.ts";
import type { Order } from "../model/combat.ts";
import { d } from "../model/dice-sum.ts";
import type { Table, Unit } from "../model/state.ts";
import { enemiesOf, groupOf, heldBy, hpLeft, itemAt, unitAt, unitsWithin } from "../model/units.ts";
import { runAbreast } from "../model/walking.ts";
import { attackWorth, blastWorth, gunRange, lifeWorth, placeRater, shortlist } from "./worth.ts";

const NEVER = -100;
/** Above any attack, for what should come before one. */
const FIRST = 1000;
/** An attack worth less than this is not worth the Action, which could be a Response. */
const LEAST_ATTACK = 0.25;

function chargeWorth(table: Table, charge: Charge, target: Unit): number {
  const { sprint, forecast } = chargeData(table, charge, target);
  if (!forecast) return 0;
  const arrives = sprint > 0 ? chanceOfAtLeast(d(1, 6), 0, sprint) + (sprint === 1 ? 1 / 6 : 0) : 1;
  const wounds = forecast.blows * forecast.toHit * (forecast.toWound ?? 0);
  const isReckless = charge.ram && charge.march.anchor.radius <= 0.5;
  const most = target.squad === null ? hpLeft(table, target) : wounds;
  const recoil = charge.ram ? 0.6 * forecast.toHit * lifeWorth(table, charge.march.anchor) : 0;
  return isReckless ? NEVER : arrives * (Math.min(most, wounds) * lifeWorth(table, target) - recoil);
}

function bestAttack(table: Table, { key, label, arms = [] }: Order, head: Unit): number {
  const aim = { label, arms, style: key === "combine" ? ({ combined: true } as const) : {} };
  const worths = shortlist(head, targetsOf(table, arms)).map((target) => attackWorth(table, aim, target));
  return Math.max(0, ...worths) - LEAST_ATTACK;
}

function bestCharge(table: Table, march: March, ram: boolean): number {
  const plan = chargePlan(table, march, ram);
  const targets = shortlist(march.anchor, chargeTargets(table, plan));
  return Math.max(0, ...targets.map((target) => chargeWorth(table, plan, target))) - LEAST_ATTACK;
}

/** How much better the best place is than where it stands. A group moves once a turn, so that it cannot dither. */
function gainFromMoving(table: Table, march: March | undefined): number {
  if (
    !march ||
    march.movers.some(({ travelled, foes }) => travelled > 0 || foes.length > 0) ||
    march.anchor.spent > 1
  )
    return 0;
  const rate = placeRater(table, march);
  return Math.max(...suggestedLegs(table, march).map(({ path }) => rate(endOf(path)))) - rate(march.anchor);
}

/** Whether to swap what is in hand: for a blade in a fight, a grenade at a crowd, and a gun otherwise. */
function wantsToDraw(table: Table, { group, head }: Briefing, key: string): boolean {
  const unit = group.find(({ stowed }) => stowed.some((index) => `draw-${itemAt(table, index).id}` === key));
  const item = unit?.stowed.map((index) => itemAt(table, index)).find(({ id }) => `draw-${id}` === key);
  const enemy = nearest(head, enemiesOf(table, head.seat));
  if (!unit || !item || !enemy || unit.spent > 0 || unit.actions === 0) return false;
  const held = heldBy(table, unit);
  if (group.some(({ foes }) => foes.length > 0))
    return item.reach > 0 && held.every(({ reach }) => reach === 0);
  if (item.kind !== "explosive")
    return (
      item.range > 0 &&
      held.every(({ range, kind }) => range === 0 && kind !== "explosive") &&
      gap(unit, enemy) > 4
    );
  return (
    gap(unit, enemy) <= 5 &&
    held.every(({ kind }) => kind !== "explosive") &&
    blastWorth(table, unit.seat, enemy, () => 0.6) > 12
  );
}

function featWorth(table: Table, { group, head }: Briefing, key: string, attack: number): number {
  const enemy = nearest(head, enemiesOf(table, head.seat));
  const hasActed = group.every(({ actions }) => actions === 0);
  if (key.endsWith("smite")) return attack > 0 && enemy && hpLeft(table, enemy) > 1 ? FIRST / 2 : NEVER;
  if (key.endsWith("blast")) return enemy && blastWorth(table, head.seat, enemy, () => 0.6) > 4 ? 0.2 : NEVER;
  if (key.endsWith("leap")) return NEVER;
  return hasActed || key.endsWith("mend") ? 0.2 : NEVER;
}

export const ORDER_JUDGES = [
  judge(chooseUnit, (table) => (head) => {
    if (head === "end-turn") return Number.NEGATIVE_INFINITY;
    const group = groupOf(table, head);
    const isUnderWay = group.some(
      ({ spent, actions, marks }) => spent > 0 || actions === 0 || marks.includes("aiming"),
    );
    return (
      (isUnderWay ? FIRST : 0) + Math.max(...group.map((unit) => gunRange(table, unit))) - head.index / FIRST
    );
  }),

  judge(chooseOrder, (table, about, _seat, orders) => {
    const { group, head, march } = about;
    const attacks = new Map<Order, number>();
    for (const order of orders) {
      if (order.kind === "attack") attacks.set(order, bestAttack(table, order, head));
      if (order.kind === "charge" && march) attacks.set(order, bestCharge(table, march, order.key === "ram"));
    }
    const attack = Math.max(0, ...attacks.values());
    const wouldCharge = [...attacks].some(
      ([{ kind }, worth]) => kind === "charge" && worth === attack && worth > 0.2 * group.length,
    );
    const gain = wouldCharge ? 0 : gainFromMoving(table, march);
    const enemy = nearest(head, enemiesOf(table, head.seat));
    const reach = Math.max(...group.map((unit) => gunRange(table, unit)));
    const isFarOff = !!enemy && !!march && gap(head, enemy) > march.gait.walk + reach + (reach > 0 ? 8 : 3);
    return (order) => {
      const { key, kind } = order;
      if (attacks.has(order)) return attacks.get(order) ?? 0;
      if (kind === "move") return gain > (attack > 0 ? 1.2 : 0.2) ? FIRST : NEVER;
      if (kind === "sprint")
        return isFarOff && gain > 0.7 * march.gait.walk && attack === 0 ? FIRST + 1 : NEVER;
      if (kind === "feat") return featWorth(table, about, key, attack);
      if (key === "pick-up-gold" || key === "lone-wolf" || key === "escape") return 2 * FIRST;
      if (key.startsWith("draw-")) return wantsToDraw(table, about, key) ? 2 * FIRST : NEVER;
      if (key === "aim") return attack > 0 && !wouldCharge ? FIRST - 1 : NEVER;
      if (key === "pull-out-short-ranged")
        return group.every((unit) => heldBy(table, unit).length === 0) ? 2 * FIRST : NEVER;
      if (key === "open-door") return attack === 0 ? 0.1 : NEVER;
      if (key === "switcheroo")
        return unitsWithin(table, head, 1).some((unit) => unit.seat !== head.seat && unit.gold > 0)
          ? 2 * FIRST
          : 0.01;
      if (key === "reload" || key === "hide") return 0.1;
      if (key === "let-go")
        return group.some(({ grabs }) => grabs !== null && unitAt(table, grabs).foes.length === 1)
          ? 0.1
          : NEVER;
      return key === "done" ? 0 : NEVER;
    };
  }),

  judge(chooseDestination, (table, march) => {
    const rate = placeRater(table, march);
    return ({ path }) => rate(endOf(path));
  }),
  judge(chooseDirection, (table, { march }) => {
    const rate = placeRater(table, march);
    const likely = { walk: march.gait.walk + 3.5, fly: march.gait.fly };
    return (point) => {
      const [leg] = runAbreast(table, [march.anchor], likely, point);
      return rate(leg ? endOf(leg.path) : march.anchor);
    };
  }),
  ...[chooseTarget, chooseBlastTarget].map((question) =>
    judge(question, (table, aim) => (target) => attackWorth(table, aim, target)),
  ),
  judge(chooseVictim, (table, charge, _seat, targets) => {
    const weighed = shortlist(charge.march.anchor, targets);
    return (target) => (weighed.includes(target) ? chargeWorth(table, charge, target) : 2 * NEVER);
  }),
  judge(chooseHelper, () => (option) => Number(option === "done")),
];
