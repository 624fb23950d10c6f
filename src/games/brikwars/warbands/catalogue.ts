import type { AbilityId } from "../terms/ability-list.ts";
import { type DiceSum, d, flat } from "../terms/dice-sum.ts";
import {
  EXPLOSIVE,
  HAND_WEAPON,
  HEAVY_WEAPON,
  item,
  LONG_RANGED,
  RANDOM_OBJECT,
  SHIELD,
  SHORT_RANGED,
  TOOL,
  TWO_HANDED_WEAPON,
} from "../terms/equipment.ts";
import type { Item, UnitClass } from "../terms/profile.ts";

export interface Priced {
  item: Item;
  cost: number;
}

function gun(name: string, use: number, shots: number, range: number, damage: DiceSum): Item {
  return item(name, "gun", { use, shots, range, damage, hands: range > 6 ? 2 : 1 });
}

export const NORMAL_WEAPONS: readonly Priced[] = [
  { item: HAND_WEAPON, cost: 2 },
  { item: HEAVY_WEAPON, cost: 3 },
  { item: TWO_HANDED_WEAPON, cost: 4 },
  { item: SHORT_RANGED, cost: 3 },
  { item: LONG_RANGED, cost: 5 },
  { item: EXPLOSIVE, cost: 1 },
  { item: SHIELD, cost: 1 },
  { item: RANDOM_OBJECT, cost: 0 },
  { item: TOOL, cost: 0 },
];

export const COMMON_WEAPONS: readonly Priced[] = [
  { item: gun("SMG", 3, 2, 6, d(1, 6)), cost: 6 },
  { item: gun("Assault Rifle", 3, 2, 12, d(1, 6, 3)), cost: 10 },
  { item: gun("Laser Rifle", 3, 1, 12, d(1, 6, 3)), cost: 7 },
  { item: gun("Heavy Laser Rifle", 3, 1, 15, d(1, 6, 5)), cost: 9 },
  { item: gun("Heavy Bolter", 3, 2, 15, d(1, 6, 5)), cost: 12 },
  { item: gun("Death-sniper Rifle", 4, 1, 24, d(2, 6, 5)), cost: 13 },
];

export const BODY_ARMOR = { id: "body-armor", name: "Body Armor", cost: 1 };

/** The weapons that come in any Size. */
export const SIZED_WEAPONS: Record<string, (size: number) => Priced> = {
  gun: (size) => ({
    item: item("Gun", "gun", { size, use: size + 2, range: 4 * size + 2, damage: d(size, 6) }),
    cost: 3 * size,
  }),
  melee: (size) => ({
    item: item("Melee", "melee", { size, use: size + 1, reach: size / 2, damage: d(size, 6) }),
    cost: 2 * size,
  }),
  launcher: (size) => ({
    item: item("Launcher", "launcher", { size, use: 2 * size, range: 6 * size }),
    cost: 3 * size,
  }),
  rocket: (size) => ({
    item: item("Rocket", "rocket", { size, use: 2 * size, range: 6 * size, damage: d(size, 10) }),
    cost: 2 * size,
  }),
  explosive: (size) => ({
    item: size === 1 ? EXPLOSIVE : item(`Size ${size} Explosive`, "explosive", { size, damage: d(size, 10) }),
    cost: size,
  }),
};

export const GEAR_IDS = [
  ...new Set([
    ...[...NORMAL_WEAPONS, ...COMMON_WEAPONS].map(({ item }) => item.id),
    ...Object.keys(SIZED_WEAPONS),
    BODY_ARMOR.id,
  ]),
];

interface StockUnit {
  size: number;
  skill: DiceSum;
  move: number;
  armor: DiceSum;
  cost: number;
  abilities: AbilityId[];
  /** How far it already stands above a plain minifig. */
  steps?: Partial<Record<Stat, number>>;
}

export const STOCK_UNITS: Record<"minifig" | "officer" | "hero" | "horse", StockUnit> = {
  minifig: { size: 1, skill: d(1, 6), move: 5, armor: flat(4), cost: 4, abilities: [] },
  officer: {
    size: 1,
    skill: d(1, 6, 1),
    move: 6,
    armor: d(1, 6, 2),
    cost: 7,
    abilities: ["leadership"],
    steps: { skill: 1, move: 1, armor: 2 },
  },
  hero: {
    size: 1,
    skill: d(1, 10),
    move: 7,
    armor: d(2, 6),
    cost: 11,
    abilities: ["heroic-ego"],
    steps: { skill: 2, move: 2, armor: 3 },
  },
  horse: { size: 2, skill: d(1, 6), move: 10, armor: d(1, 6), cost: 9, abilities: [] },
};

export const STATS = ["skill", "move", "armor", "attacks", "hp"] as const;
export type Stat = (typeof STATS)[number];

/** CP for one step of a custom minifig's statistic. */
export const STEP_COSTS: Record<Stat, number> = { skill: 1, move: 0.5, armor: 1, attacks: 3, hp: 3 };
export const STAT_NAMES: Record<Stat, string> = {
  skill: "Skill",
  move: "Move",
  armor: "Armor",
  attacks: "Attacks",
  hp: "HP",
};

export const UPGRADES = ["damage", "range", "use", "shots"] as const;
export type Upgrade = (typeof UPGRADES)[number];

/** CP for one step of the upgrade chart. */
export const UPGRADE_COSTS: Record<Upgrade, number> = { damage: 1, range: 1, use: 1, shots: 3 };

/** What a weapon can be imbued with, besides abilities. */
export const MAGIC_EFFECTS = ["flight", "skill", "move", "armor", "attacks", ...UPGRADES] as const;
export type MagicEffect = (typeof MAGIC_EFFECTS)[number];

export const CLASS_NAMES: Record<UnitClass, string> = {
  grunt: "Grunt",
  leet: "Leet",
  champion: "Champion",
  hero: "Hero",
  special: "Special",
};

export const SMALLEST_SQUAD = 3;
