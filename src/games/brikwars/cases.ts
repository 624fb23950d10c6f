import { pointAt, pointName } from "../../boards/open/geometry.ts";
import { InputError } from "../../engine/errors.ts";
import { requireName } from "../../engine/names.ts";
import { engage } from "./base/placing.ts";
import { lootName } from "./base/quick-actions.ts";
import { moveLeft } from "./base/readiness.ts";
import { battleResult } from "./base/result.ts";
import { equip } from "./base/set-up.ts";
import type { CaseFile } from "./files/case-file.ts";
import type { Table, Unit } from "./model/state.ts";
import { baseOf, hasBase, hpLeft, isOnTable, itemAt, nameOf, unitAt } from "./model/units.ts";
import { canStandAt } from "./model/walking.ts";

/** What the rest of a large army is worth, in CP. */
const REST_OF_ARMY = 1000;

/** Sets out a case. One that starts at set-up still has the battle's opening choices to make. */
export function arrange(table: Table, { standings, start, active, round, wholeArmies }: CaseFile): void {
  const { state, content } = table;
  const ids = state.units.map(({ id }) => id);
  for (const unit of state.units) {
    const at = standings[unit.index]?.at;
    if (at) Object.assign(unit, pointAt(...at));
  }
  for (const unit of state.units) Object.assign(unit, pointAt(baseOf(table, unit).x, baseOf(table, unit).y));
  if (content.scenario.table === "none") return;
  const misplaced = state.units.find((unit) => hasBase(unit) && !canStandAt(table, unit, unit));
  if (misplaced) throw new InputError(`${nameOf(table, misplaced)} does not fit at ${pointName(misplaced)}.`);
  if (start === "set-up") return;
  equip(table);
  const turn = (round - 1) * state.order.length + active + (start === "orders" ? 1 : 0);
  Object.assign(state, { phase: start, active, round, turn });
  for (const army of state.armies) army.cost += wholeArmies ? 0 : REST_OF_ARMY;
  for (const [index, { wounds, actions, moved, disrupted, hidden, gold, fighting }] of standings.entries()) {
    const unit = unitAt(table, index);
    Object.assign(unit, { wounds, disrupted, hidden, gold, travelled: moved });
    unit.actions = actions ?? (unit.seat === active ? unit.actions : 0);
    for (const foe of fighting) engage(unit, unitAt(table, ids.indexOf(requireName("unit", foe, ids))));
  }
}

export function facts(table: Table): Record<string, unknown> {
  const { state } = table;
  const { models, seats } = battleResult(table);
  const idOf = (index: number | null): string | null => (index === null ? null : unitAt(table, index).id);
  const itemsIn = (list: number[]): string[] => list.map((index) => itemAt(table, index).id);
  const factsAbout = (unit: Unit): Record<string, unknown> => ({
    status: unit.status,
    at: isOnTable(unit) ? [unit.x, unit.y] : null,
    hp: hpLeft(table, unit),
    move: moveLeft(table, unit),
    actions: unit.actions,
    disrupted: unit.disrupted,
    hidden: unit.hidden,
    held: itemsIn(unit.held),
    stowed: itemsIn(unit.stowed),
    gold: unit.gold,
    squad: unit.squad,
    rides: idOf(unit.on),
    fighting: unit.foes.map(idOf),
    grabs: idOf(unit.grabs),
    by: idOf(unit.by),
    kills: models[unit.index]?.kills,
    objectives: models[unit.index]?.objectives,
  });
  return {
    ...Object.fromEntries(state.units.map((unit) => [unit.id, factsAbout(unit)])),
    active: state.active,
    order: state.order,
    routed: seats.map(({ routed }) => routed),
    loot: state.loot.map((loot) => ({ item: lootName(table, loot), at: [loot.x, loot.y] })),
  };
}
