import { sum } from "../../../engine/lists.ts";
import type { Manner } from "../model/combat.ts";
import { allowsGrip, bodyWeapons, forbidsGrip, forbidsWeapon } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { heldBy, isMinifig, itemAt, profileOf } from "../model/units.ts";
import type { Item } from "../terms/profile.ts";
import { OURS, tableRule } from "./sections.ts";

const HANDS = 2;
const BARE_REACH = 0.5;

function handsFor(unit: Unit, { hands, grade, pointed }: Item): number {
  return grade === "two-handed" && pointed && unit.on !== null ? 1 : hands;
}

export function canHold(table: Table, unit: Unit, all: readonly Item[]): boolean {
  const items = all.filter(({ hands }) => hands > 0);
  if (items.length > HANDS || forbidsGrip.first(table, { unit, items })) return false;
  if (items.length < HANDS || allowsGrip.first(table, { unit, items })) return true;
  const isHeavyAlone =
    items.some(({ grade }) => grade === "heavy") && items.every(({ kind }) => kind !== "shield");
  return !isHeavyAlone && sum(items.map((item) => handsFor(unit, item))) <= HANDS;
}

export function hasFreeHand(table: Table, unit: Unit): boolean {
  return isMinifig(table, unit) && sum(heldBy(table, unit).map((item) => handsFor(unit, item))) < HANDS;
}

/** Takes up as many of these as it can hold, the earliest first, and stows the rest. */
export function takeUp(table: Table, unit: Unit, wanted: readonly number[]): void {
  const held: number[] = [];
  const stowed: number[] = [];
  for (const index of wanted) {
    const items = [...held, index].map((each) => itemAt(table, each));
    (canHold(table, unit, items) ? held : stowed).push(index);
  }
  unit.held = held;
  unit.stowed = stowed;
}

/** Holds what it can of these, in place of what it was holding. What was stowed stays so. */
export function regrip(table: Table, unit: Unit, wanted = unit.held): void {
  const { stowed } = unit;
  takeUp(table, unit, wanted);
  unit.stowed.push(...stowed);
}

/** Puts an item in its hands if it can hold it at all, keeping what it can of the others there. */
export function hold(table: Table, unit: Unit, index: number): void {
  regrip(table, unit, [index, ...unit.held]);
}

/** Takes one of an item away, from its hands if it is there. Gives its place in the armory. */
export function giveUp(
  table: Table,
  unit: Unit,
  item: Item,
  lists = [unit.held, unit.stowed],
): number | undefined {
  for (const list of lists) {
    const at = list.findIndex((index) => itemAt(table, index) === item);
    if (at >= 0) return list.splice(at, 1)[0];
  }
  return undefined;
}

export function carriedBy(table: Table, unit: Unit): Item[] {
  return [...unit.held, ...unit.stowed].map((index) => itemAt(table, index));
}

/** One of each kind. */
export function distinct(items: readonly Item[]): Item[] {
  return items.filter((item, at) => items.findIndex(({ id }) => id === item.id) === at);
}

/** One of each kind that these units hold, or have stowed, among those that `counts` for its owner. */
export function kindsAmong(
  table: Table,
  units: readonly Unit[],
  list: "held" | "stowed",
  counts?: (item: Item, unit: Unit) => boolean,
): Item[] {
  const kinds: Item[] = [];
  for (const unit of units) {
    for (const index of list === "held" ? unit.held : unit.stowed) {
      const item = itemAt(table, index);
      if (!kinds.some(({ id }) => id === item.id) && (counts?.(item, unit) ?? true)) kinds.push(item);
    }
  }
  return kinds;
}

export function mayUse(table: Table, unit: Unit, item: Item, manner: Manner): boolean {
  return forbidsWeapon.first(table, { unit, item, manner }) === undefined;
}

/** What it can strike with: the weapons in its hands, and then those of its body. */
export function closeWeapons(table: Table, unit: Unit): Item[] {
  const weapons = heldBy(table, unit).filter(({ reach }) => reach > 0);
  for (const limbs of bodyWeapons.all(table, { unit })) weapons.push(...limbs);
  return weapons.filter((item) => mayUse(table, unit, item, "close"));
}

export function reachOf(table: Table, unit: Unit): number {
  let reach = profileOf(table, unit).body === "machine" ? 0 : BARE_REACH;
  for (const index of unit.held) reach = Math.max(reach, itemAt(table, index).reach);
  return reach;
}

export const hands = tableRule({
  id: "hands",
  name: "Hands and gear",
  summary:
    "A minifig holds what fits its two hands, and the rest is stowed. A Heavy Weapon leaves room only for a shield. Whatever is thrown is gone, and guns never run out.",
  rulings: ["A unit starts the battle holding the first things in its list that fit."],
  unconfirmed: OURS,
});
