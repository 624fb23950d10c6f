import { inchesText } from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted } from "../../../engine/sentence.ts";
import type { Order } from "../model/combat.ts";
import { specialOrders } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { addMark, enemiesOf, groupName, isOnTable, isStanding } from "../model/units.ts";
import { LONG_SHOT, whyNotAt } from "./arms.ts";
import { attackOrders, blastRadius } from "./attack-orders.ts";
import { chargeOrders } from "./charges.ts";
import { grappleOrders } from "./grappling.ts";
import { AIMING } from "./modifiers.ts";
import { ridingOrders } from "./mounts.ts";
import { dutyOf, isMet, type March, type MoveData, marchOf, moveData, moveOrder } from "./moving.ts";
import { note } from "./placing.ts";
import { quickOrders } from "./quick-actions.ts";
import { actorFor, hasWholeMove, ROOTED } from "./readiness.ts";
import { sprintOrder } from "./sprint.ts";
import { squadOrders } from "./squads.ts";

function aimOrder(table: Table, group: readonly Unit[], orders: readonly Order[]): Order | undefined {
  let shooter: Unit | undefined;
  for (const { arms } of orders) shooter ??= arms?.find(({ manner }) => manner !== "close")?.unit;
  if (!shooter || !group.every(hasWholeMove)) return undefined;
  const duty = dutyOf(table, group);
  if (duty && !group.some((unit) => isMet(duty, unit))) return undefined;
  function run(): void {
    for (const unit of group) for (const mark of [ROOTED, AIMING]) addMark(unit, mark);
    if (shooter) note(table, "aiming", shooter, "takes aim");
  }
  return { key: "aim", label: "Aim (+1)", rule: "aiming", kind: "other", run };
}

function ordersOf(table: Table, unit: Unit): Order[] {
  if (!isStanding(unit)) return [];
  const orders = unit.foes.length > 0 ? grappleOrders(table, unit) : [];
  for (const special of specialOrders.all(table, { unit })) orders.push(...special);
  return orders;
}

function* eachCarriesOut(table: Table, group: readonly Unit[], wanted: string): Procedure {
  for (const unit of group) yield* carryOut(ordersOf(table, unit).find(({ key }) => key === wanted));
}

/** Members' orders of the same key become one, which each of them that still can carries out in turn. */
function ownOrders(table: Table, group: readonly Unit[]): Order[] {
  const orders: Order[] = [];
  for (const unit of group) {
    for (const { key, label, rule, kind, narrows, arms } of ordersOf(table, unit)) {
      if (orders.some((order) => order.key === key)) continue;
      orders.push({ key, label, rule, kind, narrows, arms, run: () => eachCarriesOut(table, group, key) });
    }
  }
  return orders;
}

export function* carryOut(order: Pick<Order, "run"> | undefined): Procedure {
  const procedure = order?.run();
  if (procedure) yield* procedure;
}

export interface Briefing {
  group: readonly Unit[];
  head: Unit;
  march: March | undefined;
}

export function ordersFor(table: Table, { group, head, march }: Briefing): Order[] {
  const orders: Order[] = [];
  const move = march && moveOrder(table, march);
  const sprint = move && sprintOrder(table, march);
  if (move) orders.push(move);
  if (sprint) orders.push(sprint);
  if (group.some(({ actions }) => actions > 0)) orders.push(...attackOrders(table, group, head.seat));
  if (march) orders.push(...chargeOrders(table, march));
  const aim = aimOrder(table, group, orders);
  if (aim) orders.push(aim);
  orders.push(...ownOrders(table, group));
  orders.push(...quickOrders(table, group));
  orders.push(...ridingOrders(table, group));
  orders.push(...squadOrders(table, group));
  function finish(): void {
    for (const unit of group) unit.done = true;
  }
  orders.push({ key: "done", label: "Done", rule: "turns", kind: "other", run: finish });
  return orders;
}

export function briefing(table: Table, group: readonly Unit[], head: Unit): Briefing {
  return { group, head, march: marchOf(table, group) };
}

/** Whether there is any point in offering a group again this turn. */
export function hasMoreToDo(table: Table, group: readonly Unit[]): boolean {
  const left = group.filter(isOnTable);
  return (
    left.some((unit) => actorFor(table, unit)) ||
    marchOf(table, left) !== undefined ||
    ownOrders(table, left).length > 0
  );
}

/** What the board draws for an attack order: how far each attacker's weapon carries. */
export interface RangeData {
  rings: Array<{ unit: string; inches: number }>;
  /** The furthest that any of them can aim. */
  limit: number;
  blast: number | null;
}

function orderData(
  table: Table,
  { kind, arms }: Order,
  { march }: Briefing,
): MoveData | RangeData | undefined {
  if (march && (kind === "move" || kind === "sprint")) return moveData(table, march);
  if (!arms) return undefined;
  return {
    rings: arms.map(({ from, manner, limit }) => ({
      unit: from.id,
      inches: manner === "shot" ? limit - LONG_SHOT : limit,
    })),
    limit: Math.max(...arms.map(({ limit }) => limit)),
    blast: blastRadius(table, arms[0]) ?? null,
  };
}

function whyNoAttack(table: Table, group: readonly Unit[], orders: readonly Order[], enemy: Unit): string {
  const arm = orders.find(({ arms }) => arms)?.arms?.[0];
  if (arm) return whyNotAt(table, arm, enemy, true) ?? "";
  if (enemy.hidden) return "It is totally concealed.";
  if (group.every((unit) => !actorFor(table, unit))) return "The Action has been used.";
  return group.some(({ foes }) => foes.length > 0)
    ? "Nothing in hand can reach it, and an engaged unit cannot shoot."
    : "Nothing in hand can reach it from here.";
}

export const chooseOrder = question<Table, Order, Briefing>({
  id: "order",
  key: ({ key }) => key,
  text: (table, { head }) => `Give ${groupName(table, head)} an order`,
  detail(table, { group, march }) {
    const actions = Math.max(...group.map((unit) => actorFor(table, unit)?.actions ?? 0));
    const duty = dutyOf(table, group);
    const left = `${march ? inchesText(march.gait.walk) : "No"} Move and ${actions > 0 ? counted(actions, "Action") : "no Action"} left`;
    return duty ? `${left}. It must ${duty.text}` : left;
  },
  subject: ({ head }) => head.id,
  show: (table, order, about) => ({
    label: order.label,
    kind: order.kind,
    rule: order.rule,
    data: orderData(table, order, about),
  }),
  whyNot(table, about, seat) {
    const orders = ordersFor(table, about);
    const reasons = enemiesOf(table, seat).map((enemy) => [
      enemy.id,
      whyNoAttack(table, about.group, orders, enemy),
    ]);
    return Object.fromEntries(reasons.filter(([, reason]) => reason));
  },
  narrows: ({ narrows }) => narrows === true,
});
