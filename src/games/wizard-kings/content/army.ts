import * as z from "zod";
import { must } from "../../../engine/errors.ts";
import { slug, unknownName } from "../../../engine/names.ts";
import { longText, type Shelf, shelved, shortText } from "../../../engine/shelf.ts";
import { type Spell, spellSchema } from "./spell.ts";
import type { SideTerrain } from "./terrain.ts";

export const TIMINGS = ["A+", "A", "B+", "B", "C"] as const;
export const MOST_STEPS = 4;

const ROLES = ["troop", "wizard", "hero", "castle", "haven", "treasure"] as const;
const TYPES = ["none", "horse", "forest", "mountain", "desert", "amphibian", "aquatic", "flyer"] as const;
const FIGURES = ["name", "rating", "move", "type", "cost", "steps"] as const;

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

const blockSchema = z
  .strictObject({
    name: shortText,
    icon: shortText.optional(),
    role: z.enum(ROLES).default("troop"),
    rating: z.string().trim().toUpperCase().max(8).optional(),
    move: z.int().min(0).max(6).default(0),
    type: z.enum(TYPES).default("none"),
    /** GP for each step. */
    cost: z.int().min(1).max(99),
    steps: z.int().min(1).max(MOST_STEPS),
    /** How many an army has, if not the usual number for its cost. */
    pool: z.int().min(1).max(30).optional(),
    power: spellSchema.optional(),
    /** Which of its figures are the printed ones. The others are stand-ins. */
    printed: z.array(z.enum(FIGURES)).max(FIGURES.length).default([]),
  })
  .superRefine(({ role, rating = "", move }, context) => {
    const [pattern, message] = RATINGS[role === "wizard" || role === "treasure" ? role : "other"];
    if (!pattern.test(rating)) context.addIssue({ code: "custom", path: ["rating"], message });
    if (move > 0 && (role === "castle" || role === "haven")) {
      context.addIssue({ code: "custom", path: ["move"], message: "A fort's move must be 0." });
    }
  });

const RATINGS = {
  wizard: [/^[AB]\+$/, "A wizard's rating is A+ or B+."],
  treasure: [/^$/, "Treasure has no rating."],
  other: [/^[ABC][1-6]$/, "A rating is a letter from A to C and a number from 1 to 6, such as B2."],
} as const;

const bonus = z.int().min(0).max(3).default(0);

const artifactSchema = z.strictObject({
  name: shortText,
  cost: z.int().min(0).max(99),
  firepower: bonus,
  strength: bonus,
  move: bonus,
});

const stock = {
  blocks: z.array(blockSchema).max(60).default([]),
  artifacts: z.array(artifactSchema).max(20).default([]),
};

/** Blocks and artifacts that several armies may buy. */
export const blockSetSchema = z.strictObject({ name: shortText, ...stock });

type BlockData = z.infer<typeof blockSchema>;
type BlockSet = z.infer<typeof blockSetSchema>;

export interface ArmyData extends BlockSet {
  summary: string;
  includes: BlockSet[];
  spells: Array<z.infer<typeof spellSchema>>;
}

export function armySchema(shelf: Shelf): z.ZodType<ArmyData> {
  return z
    .strictObject({
      name: shortText,
      summary: longText.default(""),
      ...stock,
      includes: z
        .array(shelved(shelf, "blocks", "set of blocks", blockSetSchema))
        .max(10)
        .default([]),
      spells: z.array(spellSchema).max(30).default([]),
    })
    .superRefine((army, context) => {
      for (const [path, message] of faultsOf(army)) context.addIssue({ code: "custom", path, message });
    });
}

function* faultsOf(army: ArmyData): Generator<[Array<string | number>, string]> {
  const { kinds, artifacts, spells } = armyFrom(army);
  for (const [field, things] of Object.entries({ blocks: kinds, artifacts, spells })) {
    const twin = things.find(({ id }, at) => things.findIndex((other) => other.id === id) < at);
    if (twin) yield [[field], `${army.name} has "${twin.name}" twice.`];
  }
  if (!kinds.some(isFootSoldier)) yield [["blocks"], "An army needs at least one troop that walks on land."];
  const powers = kinds.flatMap(({ power }) => power ?? []);
  for (const [at, spell] of [...spells, ...powers].entries()) {
    if (spell.effect !== "summon") continue;
    const path = at < spells.length ? ["spells", at, "block"] : ["blocks"];
    const kind = kinds.find(({ id }) => id === slug(spell.block));
    const ids = kinds.map(({ id }) => id);
    if (!kind) yield [path, unknownName("block", spell.block, ids)];
    else if (kind.role !== "troop") yield [path, `Only troops can be summoned, and not ${kind.name}.`];
    else if (kind.steps < spell.steps) yield [path, `${kind.name} has only ${kind.steps} steps.`];
  }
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

export type Artifact = z.infer<typeof artifactSchema> & { id: string };

export interface Army {
  name: string;
  kinds: readonly Kind[];
  kindsById: ReadonlyMap<string, Kind>;
  /** The kinds that can hold any city, cheapest first. */
  guards: readonly Kind[];
  spells: readonly Spell[];
  artifacts: readonly Artifact[];
}

export function isFootSoldier({ role, type }: Kind): boolean {
  return role === "troop" && type !== "aquatic" && type !== "flyer";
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

export function kindFrom({
  name,
  icon,
  role,
  rating,
  move,
  type,
  cost,
  steps,
  pool,
  power,
  printed,
}: BlockData): Kind {
  const timing = (TIMINGS as readonly string[]).indexOf(rating?.replace(/\d/, "") ?? "");
  return {
    id: slug(name),
    name,
    icon,
    role,
    rating,
    move,
    type,
    cost,
    steps,
    printed,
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
