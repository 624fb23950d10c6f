import { type Circle, circleAt, isWithin, nearest, SLACK } from "../../../boards/open/geometry.ts";
import { isNear } from "../../../boards/open/shapes.ts";
import { isWalledOff } from "../../../boards/open/sight.ts";
import type { Order } from "../model/combat.ts";
import type { Loot, Scene, Table, Unit } from "../model/state.ts";
import { groundOf, isEnclosed, isMinifig, isStanding, itemAt } from "../model/units.ts";
import type { Item } from "../terms/profile.ts";
import { canHold, giveUp, hold, kindsAmong, regrip } from "./hands.ts";
import { leaveLoot, note } from "./placing.ts";
import { canSpare, spendMove } from "./readiness.ts";
import { RECALLED, tableRule } from "./sections.ts";

const rule = "quick-actions";
/** What a quick action costs, in inches of Move. */
export const QUICK = 1;
/** How near something must be to be handled. */
export const ARMS_LENGTH = 1;

function quickOrder(key: string, label: string, run: () => void): Order {
  return { key, label, rule, kind: "quick", run };
}

function draw(table: Table, unit: Unit, item: Item): void {
  const index = giveUp(table, unit, item, [unit.stowed]);
  if (index === undefined) return;
  spendMove(table, unit, QUICK);
  hold(table, unit, index);
  note(table, rule, unit, "draws", item.name);
}

function drop(table: Table, unit: Unit, item: Item): void {
  leaveLoot(table, unit, giveUp(table, unit, item) ?? null);
  note(table, rule, unit, "drops", item.name);
}

export function lootName(table: Scene, { item }: Pick<Loot, "item">): string {
  return item === null ? "Gold" : itemAt(table, item).name;
}

/** Into its hands if there is room, and otherwise stowed. */
export function receive(table: Table, unit: Unit, item: number | null): void {
  if (item === null) unit.gold++;
  else regrip(table, unit, [...unit.held, item]);
}

function pickUp(table: Table, unit: Unit, loot: Loot): void {
  const { state } = table;
  spendMove(table, unit, QUICK);
  state.loot.splice(state.loot.indexOf(loot), 1);
  receive(table, unit, loot.item);
  note(table, loot.item === null ? "gold" : rule, unit, "picks up", lootName(table, loot));
}

const HANDLINGS = {
  stowed: { key: "draw", label: "Draw", act: draw },
  held: { key: "drop", label: "Drop", act: drop },
};

function gearOrders(table: Table, units: readonly Unit[], list: "held" | "stowed"): Order[] {
  const { key, label, act } = HANDLINGS[list];
  const isHandy = (item: Item, unit: Unit): boolean => item.hands > 0 && canHold(table, unit, [item]);
  return kindsAmong(table, units, list, isHandy).map(({ id, name }) =>
    quickOrder(`${key}-${id}`, `${label} ${name}`, () => {
      for (const unit of units) {
        const item = kindsAmong(table, [unit], list, isHandy).find((each) => each.id === id);
        if (item) act(table, unit, item);
      }
    }),
  );
}

function nearestToHand(table: Table, able: readonly Unit[], at: Circle): Unit | undefined {
  const canReach = (unit: Unit): boolean =>
    isWithin(unit, at, ARMS_LENGTH) && !isWalledOff(groundOf(table), unit, at);
  return able.some(canReach) ? nearest(at, able.filter(canReach)) : undefined;
}

function pickUpOrders(table: Table, able: readonly Unit[]): Order[] {
  const orders: Order[] = [];
  for (const loot of table.state.loot) {
    const unit = nearestToHand(table, able, circleAt(loot));
    if (!unit) continue;
    const key = `pick-up-${loot.item === null ? "gold" : itemAt(table, loot.item).id}`;
    if (orders.some((order) => order.key === key)) continue;
    orders.push(quickOrder(key, `Pick up ${lootName(table, loot)}`, () => pickUp(table, unit, loot)));
  }
  return orders;
}

function doorOrders(table: Table, able: readonly Unit[]): Order[] {
  for (const { kind, shape, index } of groundOf(table).patches) {
    const unit =
      kind === "door" && able.find((each) => isNear(shape, each, each.radius + ARMS_LENGTH + SLACK));
    if (!unit) continue;
    return [
      quickOrder("open-door", "Open the door", () => {
        spendMove(table, unit, QUICK);
        table.state.removed = [...table.state.removed, index];
        note(table, rule, unit, "opens a door");
      }),
    ];
  }
  return [];
}

export function quickOrders(table: Table, group: readonly Unit[]): Order[] {
  const handy = group.filter(
    (unit) => isStanding(unit) && isMinifig(table, unit) && !isEnclosed(table, unit),
  );
  const able = handy.filter((unit) => canSpare(table, unit, QUICK));
  const orders = pickUpOrders(table, able);
  orders.push(...doorOrders(table, able));
  orders.push(...gearOrders(table, able, "stowed"));
  orders.push(...gearOrders(table, handy, "held"));
  return orders;
}

export const quickActions = tableRule({
  id: rule,
  name: "Quick actions",
  summary:
    'Drawing or swapping an item, picking something up, opening a door, mounting and dismounting each cost 1" of Move, and not the Action. Dropping something is free.',
  rulings: ['What is handled must be within 1".'],
  unconfirmed: RECALLED,
});
