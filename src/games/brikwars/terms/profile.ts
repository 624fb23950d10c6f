import type { DiceSum } from "./dice-sum.ts";

export const CLASSES = ["grunt", "leet", "champion", "hero", "special"] as const;
export type UnitClass = (typeof CLASSES)[number];

export const FEATS = ["leap", "smite", "sweep", "dodge", "blast", "mend"] as const;
export type Feat = (typeof FEATS)[number];

export const INJURIES = [
  "leg",
  "arm",
  "stupidity",
  "frenzy",
  "smashed-leg",
  "chest",
  "eye",
  "old-wound",
  "nerves",
  "hand",
  "hardened",
  "scars",
] as const;
export type Injury = (typeof INJURIES)[number];

/** Whom a unit hates: a model by its name and warband, a whole warband, or a type of warband. */
export interface Hatred {
  unit?: string;
  warband?: string;
  type?: string;
}

/** A hero's cliché, or a caster's type of magick. */
export interface Repertoire {
  name: string;
  feats: Feat[];
}

/** What an imbued weapon gives whoever holds it. */
export interface Enchantment {
  /** Inches of Move that may be flown. */
  flight: number;
  skill: number;
  move: number;
  armor: number;
  attacks: number;
  abilities: string[];
}

/** Anything that can be held, or is mounted on a creation. */
export interface Item {
  /** The slug of its name. Two items of one unit with the same id are the same in every way. */
  id: string;
  name: string;
  kind: "melee" | "shield" | "gun" | "explosive" | "launcher" | "rocket" | "tool";
  /** Which of the rules about close combat weapons it follows. */
  grade: "hand" | "heavy" | "two-handed" | "improvised" | null;
  use: number;
  /** For a shield, what its parry takes off. A launcher's comes from the explosive that it fires. */
  damage: DiceSum;
  /** 0 for what is not fired. */
  range: number;
  thrown: DiceSum | null;
  /** 0 for what cannot strike in close combat. */
  reach: number;
  shots: number;
  /** 0 for what is part of the body. */
  hands: 0 | 1 | 2;
  size: number;
  /** Inches of Move lost while it is held. */
  burden: number;
  pointed: boolean;
  pistol: boolean;
  channeling: boolean;
  enchantment: Enchantment | null;
}

/** All that a battle needs to know about a unit. */
export interface Profile {
  name: string;
  icon: string;
  photo?: string;
  class: UnitClass;
  /** A creature is a horse or a monster; a machine is any other creation. */
  body: "minifig" | "creature" | "machine";
  size: number;
  skill: DiceSum;
  move: number;
  flies: boolean;
  /** Without Body Armor. */
  armor: DiceSum;
  bodyArmor: boolean;
  attacks: number;
  /** How often its Armor must be beaten: a minifig's HP, or a creation's Size. */
  hp: number;
  mind: "none" | "half" | "full";
  /** Its Actions each turn. */
  minds: number;
  /** How many minifigs can ride it. */
  seats: number;
  enclosed: boolean;
  /** Only a unit of lower rank can be its RedShirt. */
  rank: number;
  /** Its class lets it RedShirt, with or without an Ego. */
  redShirts: boolean;
  /** In the order written; it starts the battle holding the first that fit its hands. */
  items: Item[];
  /** Rule ids. */
  abilities: string[];
  /** Those that it was made with, rather than learned. */
  firstAbilities: string[];
  corsair: boolean;
  cliche: Repertoire;
  magick: Repertoire;
  injuries: Injury[];
  hates: Hatred[];
}
