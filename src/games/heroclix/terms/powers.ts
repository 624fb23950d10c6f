import type { Stat } from "../../clix/dial.ts";

export const COLOURS = [
  "red",
  "orange",
  "yellow",
  "lime",
  "green",
  "light blue",
  "dark blue",
  "purple",
  "pink",
  "brown",
  "black",
  "gray",
] as const;

/** The standard powers of each slot, in the order of `COLOURS`. */
const NAMES = {
  speed: {
    flurry: "Flurry",
    "leap-climb": "Leap/Climb",
    "phasing-teleport": "Phasing/Teleport",
    "earthbound-neutralized": "Earthbound/Neutralized",
    charge: "Charge",
    "mind-control": "Mind Control",
    plasticity: "Plasticity",
    "force-blast": "Force Blast",
    sidestep: "Sidestep",
    "hypersonic-speed": "Hypersonic Speed",
    stealth: "Stealth",
    "running-shot": "Running Shot",
  },
  attack: {
    "blades-claws-fangs": "Blades/Claws/Fangs",
    "energy-explosion": "Energy Explosion",
    "pulse-wave": "Pulse Wave",
    quake: "Quake",
    "super-strength": "Super Strength",
    incapacitate: "Incapacitate",
    "penetrating-psychic-blast": "Penetrating/Psychic Blast",
    "smoke-cloud": "Smoke Cloud",
    "precision-strike": "Precision Strike",
    poison: "Poison",
    "steal-energy": "Steal Energy",
    telekinesis: "Telekinesis",
  },
  defense: {
    "super-senses": "Super Senses",
    toughness: "Toughness",
    defend: "Defend",
    "combat-reflexes": "Combat Reflexes",
    "energy-shield-deflection": "Energy Shield/Deflection",
    barrier: "Barrier",
    mastermind: "Mastermind",
    willpower: "Willpower",
    invincible: "Invincible",
    impervious: "Impervious",
    regeneration: "Regeneration",
    invulnerability: "Invulnerability",
  },
  damage: {
    "ranged-combat-expert": "Ranged Combat Expert",
    "battle-fury": "Battle Fury",
    support: "Support",
    "exploit-weakness": "Exploit Weakness",
    enhancement: "Enhancement",
    "probability-control": "Probability Control",
    "shape-change": "Shape Change",
    "close-combat-expert": "Close Combat Expert",
    empower: "Empower",
    perplex: "Perplex",
    outwit: "Outwit",
    leadership: "Leadership",
  },
} as const;

export type PowerId = { [S in Stat]: keyof (typeof NAMES)[S] }[Stat];

export interface Power {
  name: string;
  slot: Stat;
  colour: (typeof COLOURS)[number];
}

export const POWERS = Object.fromEntries(
  Object.entries(NAMES).flatMap(([slot, names]) =>
    Object.entries(names).map(([id, name], at) => [id, { name, slot, colour: COLOURS[at] }]),
  ),
) as Record<PowerId, Power>;

export const POWER_IDS = Object.keys(POWERS) as PowerId[];

export function isPower(id: string): id is PowerId {
  return Object.hasOwn(POWERS, id);
}
