/** What can be written in a campaign's ledger. */
import * as z from "zod";
import { longText, oneOf, parseWithin, shortText } from "../../../engine/content/schemas.ts";
import { ABILITY_IDS } from "../terms/ability-list.ts";
import { INJURIES } from "../terms/profile.ts";
import { STATS } from "../warbands/catalogue.ts";
import { gearEntry, magicEffects, unitEntry } from "../warbands/warband-file.ts";
import { FATES } from "./company.ts";

const MOST_NAMES = 500;

const fallFields = z.strictObject({
  unit: shortText,
  /** Who took it out of action, and from which warband if two of the others have a model of that name. */
  by: shortText.optional(),
  of: shortText.optional(),
});

const fall = z
  .unknown()
  .transform((written, context) =>
    parseWithin(context, fallFields, typeof written === "string" ? { unit: written } : written),
  );

const side = z.strictObject({
  warband: shortText,
  /** It is not in the campaign, so nothing happens to it. */
  guest: z.boolean().default(false),
  won: z.boolean().default(false),
  routed: z.boolean().default(false),
  /** Who fought, if not everyone who was fit to. */
  fielded: z.array(shortText).max(MOST_NAMES).optional(),
  fallen: z.array(fall).max(MOST_NAMES).default([]),
  /** XcP for objectives, and any that the players agree on. */
  awards: z
    .array(z.strictObject({ unit: shortText, xcp: z.int().min(1).max(100), for: shortText.optional() }))
    .max(MOST_NAMES)
    .default([]),
});

const battle = z.strictObject({
  type: z.enum(["battle"]),
  name: shortText.optional(),
  sides: z.array(side).min(2).max(20),
});

const who = { warband: shortText, unit: shortText };
const injury = oneOf("injury", INJURIES);

const adjust = z.strictObject({
  type: z.enum(["adjust"]),
  ...who,
  unit: shortText.optional(),
  reason: longText.min(1),
  cp: z.number().min(-100_000).max(100_000).multipleOf(0.25).default(0),
  xcp: z.int().min(-1000).max(1000).default(0),
  give: gearEntry.optional(),
  take: shortText.optional(),
  injure: injury.optional(),
  heal: oneOf("injury", [...INJURIES, "hatred"]).optional(),
  misses: z.int().min(0).max(100).optional(),
  fate: oneOf(
    "fate",
    FATES.filter((fate) => fate !== "captured"),
  ).optional(),
});

const STEPS = {
  battle,
  level: z.strictObject({ type: z.enum(["level"]), ...who, stat: oneOf("statistic", STATS) }),
  learn: z.strictObject({ type: z.enum(["learn"]), ...who, ability: oneOf("ability", ABILITY_IDS) }),
  imbue: z.strictObject({ type: z.enum(["imbue"]), ...who, weapon: shortText, magic: magicEffects }),
  buy: z.strictObject({ type: z.enum(["buy"]), ...who, gear: gearEntry }),
  /** To another model of the warband, or with no `to` for good. */
  drop: z.strictObject({ type: z.enum(["drop"]), ...who, gear: shortText, to: shortText.optional() }),
  /** What is left out is cleared. */
  assign: z.strictObject({
    type: z.enum(["assign"]),
    ...who,
    squad: shortText.optional(),
    rides: shortText.optional(),
  }),
  recruit: z.strictObject({ type: z.enum(["recruit"]), warband: shortText, unit: unitEntry }),
  dismiss: z.strictObject({ type: z.enum(["dismiss"]), ...who }),
  ransom: z.strictObject({ type: z.enum(["ransom"]), ...who }),
  adjust,
};

export type StepOf<Type extends keyof typeof STEPS> = z.output<(typeof STEPS)[Type]>;
export type Step = StepOf<keyof typeof STEPS>;
export type Side = z.output<typeof side>;
export type Fall = z.output<typeof fall>;

const TYPES = Object.keys(STEPS) as Array<keyof typeof STEPS>;

export const stepFile: z.ZodType<Step> = z
  .looseObject({ type: oneOf("kind of step", TYPES) })
  .transform((written, context) => parseWithin<Step>(context, STEPS[written.type], written));
