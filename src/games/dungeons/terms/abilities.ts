import type { Stat } from "../../clix/dial.ts";

export interface Ability {
  name: string;
  slot: Stat;
  /** How the dial marks it. */
  colour: "green" | "red" | "blue" | "orange" | "yellow" | "black" | "grey";
  shape: "square" | "circle";
}

function square(name: string, slot: Stat, colour: Ability["colour"]): Ability {
  return { name, slot, colour, shape: "square" };
}

function circle(name: string, slot: Stat, colour: Ability["colour"]): Ability {
  return { name, slot, colour, shape: "circle" };
}

export const ABILITIES = {
  charge: square("Charge", "speed", "green"),
  quickness: square("Quickness", "speed", "red"),
  "magic-levitation": square("Magic Levitation", "speed", "blue"),
  flight: square("Flight", "speed", "orange"),
  aquatic: square("Aquatic", "speed", "yellow"),
  stealth: square("Stealth", "speed", "black"),
  bound: square("Bound", "speed", "grey"),
  "forced-march": circle("Forced March", "speed", "red"),
  nimble: circle("Nimble", "speed", "blue"),
  ram: circle("Ram", "speed", "black"),
  frenzy: circle("Frenzy", "speed", "orange"),
  summon: circle("Summon", "speed", "grey"),

  healing: square("Healing", "attack", "green"),
  "weapon-master": square("Weapon Master", "attack", "red"),
  "magic-blast": square("Magic Blast", "attack", "blue"),
  "flame-lightning": square("Flame/Lightning", "attack", "orange"),
  shockwave: square("Shockwave", "attack", "yellow"),
  vampirism: square("Vampirism", "attack", "black"),
  "magic-healing": square("Magic Healing", "attack", "grey"),
  venom: circle("Venom", "attack", "red"),
  "sneak-attack": circle("Sneak Attack", "attack", "blue"),
  sweep: circle("Sweep", "attack", "black"),

  "battle-armour": square("Battle Armour", "defense", "green"),
  "pole-arm": square("Pole Arm", "defense", "red"),
  "magic-immunity": square("Magic Immunity", "defense", "blue"),
  toughness: square("Toughness", "defense", "orange"),
  defend: square("Defend", "defense", "yellow"),
  regeneration: square("Regeneration", "defense", "black"),
  invulnerability: square("Invulnerability", "defense", "grey"),
  dodge: circle("Dodge", "defense", "red"),
  "magic-retaliation": circle("Magic Retaliation", "defense", "blue"),
  "limited-invisibility": circle("Limited Invisibility", "defense", "black"),
  cursed: circle("Cursed", "defense", "orange"),
  terrify: circle("Terrify", "defense", "grey"),

  berserk: square("Berserk", "damage", "red"),
  "berserk-heroclix": circle("Berserk (HeroClix)", "damage", "orange"),
  "magic-enhancement": square("Magic Enhancement", "damage", "blue"),
  "battle-fury": square("Battle Fury", "damage", "orange"),
  demoralized: square("Demoralized", "damage", "yellow"),
  necromancy: square("Necromancy", "damage", "black"),
  command: square("Command", "damage", "grey"),
  pierce: circle("Pierce", "damage", "red"),
  "magic-freeze": circle("Magic Freeze", "damage", "blue"),
  "magic-confusion": circle("Magic Confusion", "damage", "black"),
} as const;

export type AbilityId = keyof typeof ABILITIES;

export const ABILITY_IDS = Object.keys(ABILITIES) as AbilityId[];

export function isAbility(id: string): id is AbilityId {
  return Object.hasOwn(ABILITIES, id);
}

/** The rule behind a HorrorClix power. The two games each have a Dodge, so their ids are kept apart. */
export function monsterRuleId(power: string): string {
  return `monster-${power}`;
}
