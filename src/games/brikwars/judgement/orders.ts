import { gap, nearest } from "../../../boards/open/geometry.ts";
import { endOf } from "../../../boards/open/routes.ts";
import { judge } from "../../../engine/judgement.ts";
import { pistolsIn } from "../abilities/shooting.ts";
import { chooseBlastTarget, chooseHelper, chooseTarget, targetsOf } from "../base/attack-orders.ts";
import { type Charge, chargeData, chargePlans, chargeTargets } from "../base/charge-runs.ts";
import { chooseVictim } from "../base/charges.ts";
import { chooseDestination, type March, suggestedLegs } from "../base/moving.ts";
import { chooseOrder } from "../base/orders.ts";
import { chooseDirection } from "../base/sprint.ts";
import { chooseUnit } from "../base/turn.ts";
import type { Arm, Order } from "../model/combat.ts";
import type { Table, Unit } from "../model/state.ts";
import { abilitiesInPlay, enemiesOf, groupOf, hpLeft } from "../model/units.ts";
import { runAbreast } from "../model/walking.ts";
import { chanceOfAtLeast } from "../terms/chances.ts";
import { d } from "../terms/dice-sum.ts";
import { errandWorth, FIRST, featWorth, NEVER } from "./errands.ts";
import { attackWorth, gunRange, lifeWorth, placeRater, shortlist } from "./worth.ts";

/** An attack worth less than this is not worth the Action, which could be a Response. */
const LEAST_ATTACK = 0.25;

/** What is left of an attack's worth when it takes the next Action too. */
const WITH_RELOADING = 0.6;

function mustReloadAfter(table: Table, arm: Arm): boolean {
  return pistolsIn(arm).length > 1 && abilitiesInPlay(table, arm.unit).includes("gunz-blazin");
}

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
  const emptiesGuns = table.rules.isOn("gunz-blazin") && arms.some((arm) => mustReloadAfter(table, arm));
  return Math.max(0, ...worths) * (emptiesGuns ? WITH_RELOADING : 1) - LEAST_ATTACK;
}

function bestCharge(table: Table, plan: Charge): number {
  const targets = shortlist(plan.march.anchor, chargeTargets(table, plan));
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
    const plans = march && orders.some(({ kind }) => kind === "charge") ? chargePlans(table, march) : [];
    const attacks = new Map<Order, number>();
    for (const order of orders) {
      if (order.kind === "attack") attacks.set(order, bestAttack(table, order, head));
      const plan = order.kind === "charge" && plans.find(({ ram }) => ram === (order.key === "ram"));
      if (plan) attacks.set(order, bestCharge(table, plan));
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
      if (key === "aim") return attack > 0 && !wouldCharge ? FIRST - 1 : NEVER;
      return kind === "feat" ? featWorth(table, about, key, attack) : errandWorth(table, about, key, attack);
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
