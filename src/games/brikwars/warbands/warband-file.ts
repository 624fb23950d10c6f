import * as z from "zod";
import { longText, oneOf, parseWithin, pictureId, shortText } from "../../../engine/content/schemas.ts";
import { sum } from "../../../engine/lists.ts";
import { ownPowersField } from "../../../engine/own/powers.ts";
import { ABILITY_IDS } from "../terms/ability-list.ts";
import { diceText, parseDice } from "../terms/dice-sum.ts";
import { CLASSES, FEATS, INJURIES } from "../terms/profile.ts";
import { GEAR_IDS } from "./catalogue.ts";

export const MOST_MODELS = 250;
export const MOST_PIECES = 50;

const steps = z.int().min(0).max(20).default(0);
const inches = z.number().min(0).max(200);
const xcp = z.number().min(0).max(10_000).default(0);
const ability = oneOf("ability", ABILITY_IDS);

const dice = z.union([z.string(), z.number()]).transform((typed, context) => {
  const read = parseDice(String(typed));
  if (!read) context.addIssue(`"${typed}" is not a figure such as 4 or 1d6+2.`);
  return read ? diceText(read) : z.NEVER;
});

const statSteps = z.strictObject({ skill: steps, move: steps, armor: steps, attacks: steps, hp: steps });

/** Steps of the upgrade chart: +2 damage, +3" of range, -1 Use, +1 shot. */
const upgrades = z.strictObject({ damage: steps, range: steps, use: steps, shots: steps });

/** Each field that is set is one effect. */
export const magicEffects = upgrades.extend({
  flight: inches.default(0),
  skill: steps,
  move: steps,
  armor: steps,
  attacks: steps,
  abilities: z.array(ability).max(10).default([]),
});

export const gearFields = z.strictObject({
  /** What it is made from. */
  item: oneOf("piece of gear", GEAR_IDS),
  name: shortText.optional(),
  count: z.int().min(1).max(20).default(1),
  size: z.int().min(1).max(20).default(1),
  hands: z.literal([1, 2]).optional(),
  tags: z.array(oneOf("tag", ["pointed", "pistol", "channeling"])).default([]),
  upgrades: upgrades.optional(),
  /** Figures typed freely, which an opponent must agree to. */
  custom: z
    .strictObject({
      cost: z.number().min(0).max(1000),
      use: z.int().min(0).max(50).optional(),
      shots: z.int().min(1).max(20).optional(),
      range: inches.optional(),
      damage: dice.optional(),
    })
    .optional(),
  magic: magicEffects.optional(),
  /** Shown on the card and not enforced. */
  note: longText.optional(),
});

export const gearEntry = z
  .unknown()
  .transform((written, context) =>
    parseWithin(context, gearFields, typeof written === "string" ? { item: written } : written),
  );

const creation = z.strictObject({
  size: z.int().min(1).max(20),
  level: z.int().min(0).max(5).default(0),
  move: inches.default(0),
  flies: z.boolean().default(false),
  mind: oneOf("mind", ["none", "half", "full"]).default("none"),
  "extra-minds": steps,
  /** A living thing rather than a machine. */
  monster: z.boolean().default(false),
  /** How many minifigs can ride it. */
  seats: z.int().min(0).max(20).default(1),
  enclosed: z.boolean().default(false),
});

const repertoire = z.strictObject({ name: shortText, feats: z.array(oneOf("feat", FEATS)).min(1).max(3) });

export const unitEntry = z.strictObject({
  name: shortText,
  count: z.int().min(1).max(MOST_MODELS).default(1),
  icon: shortText.optional(),
  photo: pictureId.optional(),
  class: oneOf("class", CLASSES).default("grunt"),
  /** The stock unit that it starts from, unless it is a creation. */
  stock: oneOf("stock unit", ["minifig", "officer", "hero", "horse"]).default("minifig"),
  creation: creation.optional(),
  /** Figures typed freely in place of those that it starts from. They cost the steps that they amount to. */
  base: z
    .strictObject({ skill: dice.optional(), armor: dice.optional(), move: inches.optional() })
    .optional(),
  /** Abilities that no rule enforces. They are shown on the card, and paid for. */
  notes: z
    .array(
      z.strictObject({
        name: shortText,
        cost: z.number().min(-1000).max(1000).default(0),
        text: longText.default(""),
      }),
    )
    .max(50)
    .optional(),
  /** What its author said that it costs. Nothing goes by this. */
  "declared-cost": z.number().min(0).max(100_000).optional(),
  /** Steps bought with CP. */
  stats: statSteps.prefault({}),
  /** Steps bought with XcP. */
  levels: statSteps.prefault({}),
  /** Bought with CP at creation. */
  abilities: z.array(ability).max(50).default([]),
  /** Bought later or with XcP, in that order. */
  learned: z.array(ability).max(50).default([]),
  /** Earned in battle, spent or not. What its class starts with is not counted here. */
  xcp,
  /** Spent on imbued weapons that it no longer has, or taken away. */
  "xcp-lost": xcp,
  gear: z.array(gearEntry).max(MOST_PIECES).default([]),
  tags: z.array(oneOf("tag", ["corsair", "attuned"])).default([]),
  cliche: repertoire.optional(),
  magick: repertoire.optional(),
  /** The models that name the same squad deploy as one. */
  squad: shortText.optional(),
  /** The name of the mount or vehicle that it starts on. */
  rides: shortText.optional(),
  ...ownPowersField,
  injuries: z.array(oneOf("injury", INJURIES)).max(50).default([]),
  hates: z
    .array(
      z.strictObject({
        unit: shortText.optional(),
        warband: shortText.optional(),
        type: shortText.optional(),
      }),
    )
    .max(50)
    .default([]),
});

export const warbandFile = z.strictObject({
  name: shortText,
  summary: longText.default(""),
  /** Such as "pirates": what a unit that hates a type of warband goes by. */
  type: shortText.optional(),
  units: z
    .array(unitEntry)
    .min(1)
    .refine(
      (units) => sum(units.map(({ count }) => count)) <= MOST_MODELS,
      `A warband can have at most ${MOST_MODELS} models.`,
    ),
});

export type Gear = z.output<typeof gearEntry>;
export type UnitEntry = z.output<typeof unitEntry>;
export type Warband = z.output<typeof warbandFile>;
export type Upgrades = z.output<typeof upgrades>;
export type Magic = z.output<typeof magicEffects>;

export const NO_UPGRADES: Upgrades = upgrades.parse({});
export const NO_MAGIC: Magic = magicEffects.parse({});

export function blankUnit(name: string): UnitEntry {
  return unitEntry.parse({ name });
}

export function plainPiece(item: string): Gear {
  return { item, count: 1, size: 1, tags: [] };
}
