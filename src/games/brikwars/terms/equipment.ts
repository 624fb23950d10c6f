import { slug } from "../../../engine/names.ts";
import { d, flat } from "./dice-sum.ts";
import type { Item } from "./profile.ts";

export function item(name: string, kind: Item["kind"], figures: Partial<Item> = {}): Item {
  return {
    id: slug(name),
    name,
    kind,
    grade: null,
    use: 3,
    damage: flat(0),
    range: 0,
    thrown: null,
    reach: 0,
    shots: 1,
    hands: 1,
    size: 1,
    burden: 0,
    pointed: false,
    pistol: false,
    channeling: false,
    enchantment: null,
    ...figures,
  };
}

export const HAND_WEAPON = item("Hand Weapon", "melee", {
  grade: "hand",
  use: 2,
  damage: d(1, 6),
  thrown: d(1, 6),
  reach: 0.5,
});
export const HEAVY_WEAPON = item("Heavy Weapon", "melee", { grade: "heavy", damage: d(1, 6, 2), reach: 1 });
export const TWO_HANDED_WEAPON = item("Two-Handed Weapon", "melee", {
  grade: "two-handed",
  use: 4,
  damage: d(2, 6),
  reach: 2,
  hands: 2,
  burden: 1,
});
export const SHORT_RANGED = item("Short-Ranged", "gun", { damage: d(1, 6), range: 6 });
export const LONG_RANGED = item("Long-Ranged", "gun", { damage: d(1, 6, 1), range: 10, hands: 2 });
export const EXPLOSIVE = item("Explosive", "explosive", { damage: d(1, 10), thrown: d(1, 6, 2) });
export const SHIELD = item("Shield", "shield", { use: 2, damage: d(1, 6) });
export const RANDOM_OBJECT = item("Random Object", "melee", {
  grade: "improvised",
  damage: d(1, 6, -2),
  thrown: d(1, 6, -1),
  reach: 0.5,
});
export const TOOL = item("Tool", "tool");

/** A Hand Weapon that is part of the body. */
export function limb(name: string): Item {
  return { ...HAND_WEAPON, id: slug(name), name, thrown: null, hands: 0 };
}
