import { must } from "../../../engine/errors.ts";
import { slug } from "../../../engine/names.ts";
import type { WrittenPower } from "../../../engine/own/form.ts";
import type { Spell, SpellData } from "./spell.ts";
import type { SideTerrain } from "./terrain.ts";

export const TIMINGS = ["A+", "A", "B+", "B", "C"] as const;
export const MOST_STEPS = 4;

export const ROLES = ["troop", "wizard", "hero", "castle", "haven", "treasure"] as const;
export const TYPES = [
  "none",
  "horse",
  "forest",
  "mountain",
  "desert",
  "amphibian",
  "aquatic",
  "flyer",
] as const;
export const FIGURES = ["name", "rating", "move", "type", "cost", "steps"] as const;

type Role = (typeof ROLES)[number];
type BlockType = (typeof TYPES)[number];

const NATIVE_TO: Record<BlockType, readonly SideTerrain[]> = {
  none: [],
  horse: ["clear"],
  forest: ["forest"],
  mountain: ["mountain"],
  desert: ["desert"],
  amphibian: ["swamp", "river", "sea", "lake"],
  aquatic: ["river", "sea", "lake"],
  flyer: [],
};

export interface BlockData {
  name: string;
  icon?: string;
  photo?: string;
  army?: string;
  role: Role;
  rating?: string;
  move: number;
  type: BlockType;
  /** GP for each step. */
  cost: number;
  steps: number;
  /** How many an army has, if not the usual number for its cost. */
  pool?: number;
  power?: SpellData;
  "own-powers"?: WrittenPower[];
  /** Which of its figures are the printed ones. The others are stand-ins. */
  printed: Array<(typeof FIGURES)[number]>;
}

/** Its price, and what it adds to its bearer. */
export interface ArtifactData {
  name: string;
  cost: number;
  firepower: number;
  strength: number;
  move: number;
}

/** Blocks and artifacts that several armies may buy. */
export interface BlockSet {
  name: string;
  blocks: BlockData[];
  artifacts: ArtifactData[];
}

export interface ArmyData extends BlockSet {
  summary: string;
  includes: BlockSet[];
  spells: SpellData[];
}

/** One kind of block, in the form that is quickest to play from. */
export interface Kind extends Omit<BlockData, "pool" | "power"> {
  id: string;
  pool: number;
  power: Spell | null;
  /** Its place in `TIMINGS`; treasure comes after them all. */
  timing: number;
  /** 0 for a block with no ordinary attack. */
  firepower: number;
  nativeTo: readonly SideTerrain[];
  isFort: boolean;
  isTreasure: boolean;
}

export type Artifact = ArtifactData & { id: string };

export interface Army {
  name: string;
  kinds: readonly Kind[];
  kindsById: ReadonlyMap<string, Kind>;
  /** The kinds that can hold any city, cheapest first. */
  guards: readonly Kind[];
  spells: readonly Spell[];
  artifacts: readonly Artifact[];
}

/** The least that it costs to put a block in each of so many cities, given how many of each kind are `left`. */
export function garrisonCost(army: Army, cities: number, left: (kind: Kind) => number): number {
  let cost = 0;
  let empty = cities;
  for (const kind of army.guards) {
    if (empty === 0) break;
    const bought = Math.max(0, Math.min(empty, left(kind)));
    cost += bought * kind.cost;
    empty -= bought;
  }
  return empty === 0 ? cost : Number.POSITIVE_INFINITY;
}

export function kindIn(army: Army, id: string): Kind {
  return army.kindsById.get(id) ?? must<Kind>(undefined, `kind of block "${id}"`);
}

export function armyFrom(army: ArmyData): Army {
  const sets = [army, ...army.includes];
  const kinds = sets.flatMap(({ blocks }) => blocks).map(kindFrom);
  return {
    name: army.name,
    kinds,
    kindsById: new Map(kinds.map((kind) => [kind.id, kind])),
    guards: kinds
      .filter(({ isTreasure, type }) => !isTreasure && type !== "aquatic")
      .sort((a, b) => a.cost - b.cost),
    spells: army.spells.map(withId),
    artifacts: sets.flatMap(({ artifacts }) => artifacts).map(withId),
  };
}

function withId<Named extends { name: string }>(named: Named): Named & { id: string } {
  return { ...named, id: slug(named.name) };
}

export function kindFrom(block: BlockData): Kind {
  const { role, rating, type, cost, pool, power } = block;
  const timing = (TIMINGS as readonly string[]).indexOf(rating?.replace(/\d/, "") ?? "");
  return {
    ...withId(block),
    pool: pool ?? usualPool(role, cost),
    power: power ? withId(power) : null,
    timing: timing < 0 ? TIMINGS.length : timing,
    firepower: Number(rating?.[1]) || 0,
    nativeTo: NATIVE_TO[type],
    isFort: role === "castle" || role === "haven",
    isTreasure: role === "treasure",
  };
}

function usualPool(role: Role, cost: number): number {
  if (role === "hero") return 1;
  if (role !== "troop" && role !== "treasure") return 2;
  return [6, 4][cost - 1] ?? 2;
}
