import * as z from "zod";
import { longText, pictureId, shortText } from "../../../engine/content/schemas.ts";
import { type Shelf, shelved } from "../../../engine/content/shelf.ts";
import { indexOfRepeat } from "../../../engine/lists.ts";
import { slug, unknownName } from "../../../engine/names.ts";
import { ownPowersField } from "../../../engine/own/powers.ts";
import {
  type ArmyData,
  armyFrom,
  type BlockSet,
  FIGURES,
  type Kind,
  MOST_STEPS,
  ROLES,
  TYPES,
} from "../content/army.ts";
import type { SpellData } from "../content/spell.ts";
import { HEX_TERRAINS, SIDE_TERRAINS } from "../content/terrain.ts";

const few = z.int().min(1).max(12);
const steps = z.int().min(1).max(MOST_STEPS);
const spell = z.strictObject({
  name: shortText,
  level: steps.default(1),
  in: z.enum(HEX_TERRAINS).optional(),
});
const volley = spell.extend({ dice: z.int().min(1).max(40), firepower: z.int().min(1).max(6) });

const spellSchema: z.ZodType<SpellData> = z.discriminatedUnion("effect", [
  volley.extend({ effect: z.literal("target"), only: z.literal("forts").optional() }),
  volley.extend({ effect: z.literal("spread") }),
  spell.extend({ effect: z.literal("strengthen"), who: z.enum(["one", "all"]) }),
  spell.extend({ effect: z.literal("repel"), blocks: few }),
  spell.extend({ effect: z.literal("summon"), block: shortText, steps }),
  spell.extend({ effect: z.literal("call"), blocks: few }),
  spell.extend({ effect: z.literal("sacrifice"), hits: few }),
  spell.extend({
    effect: z.literal("bridge"),
    over: z.array(z.enum(SIDE_TERRAINS)).min(1).max(SIDE_TERRAINS.length),
  }),
]);

const RATINGS = {
  wizard: [/^[AB]\+$/, "A wizard's rating is A+ or B+."],
  treasure: [/^$/, "Treasure has no rating."],
  other: [/^[ABC][1-6]$/, "A rating is a letter from A to C and a number from 1 to 6, such as B2."],
} as const;

export const blockFile = z
  .strictObject({
    name: shortText,
    icon: shortText.optional(),
    photo: pictureId.optional(),
    /** The army that it was made for, by which a collection sorts it. */
    army: shortText.optional(),
    role: z.enum(ROLES).default("troop"),
    rating: z.string().trim().toUpperCase().max(8).optional(),
    move: z.int().min(0).max(6).default(0),
    type: z.enum(TYPES).default("none"),
    cost: z.int().min(1).max(99),
    steps,
    pool: z.int().min(1).max(30).optional(),
    power: spellSchema.optional(),
    ...ownPowersField,
    printed: z.array(z.enum(FIGURES)).max(FIGURES.length).default([]),
  })
  .superRefine(({ role, rating = "", move }, context) => {
    const [pattern, message] = RATINGS[role === "wizard" || role === "treasure" ? role : "other"];
    if (!pattern.test(rating)) context.addIssue({ code: "custom", path: ["rating"], message });
    if (move > 0 && (role === "castle" || role === "haven")) {
      context.addIssue({ code: "custom", path: ["move"], message: "A fort's move must be 0." });
    }
  });

const bonus = z.int().min(0).max(3).default(0);

const artifactSchema = z.strictObject({
  name: shortText,
  cost: z.int().min(0).max(99),
  firepower: bonus,
  strength: bonus,
  move: bonus,
});

const stock = {
  blocks: z.array(blockFile).max(60).default([]),
  artifacts: z.array(artifactSchema).max(20).default([]),
};

export const blockSetFile: z.ZodType<BlockSet> = z.strictObject({ name: shortText, ...stock });

export function armyFile(shelf: Shelf): z.ZodType<ArmyData> {
  return z
    .strictObject({
      name: shortText,
      summary: longText.default(""),
      ...stock,
      includes: z
        .array(shelved(shelf, "blocks", "set of blocks", blockSetFile))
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
    const twin = things[indexOfRepeat(things.map(({ id }) => id))];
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

function isFootSoldier({ role, type }: Kind): boolean {
  return role === "troop" && type !== "aquatic" && type !== "flyer";
}
