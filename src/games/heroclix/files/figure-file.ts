import * as z from "zod";
import { complainer } from "../../../engine/content/problems.ts";
import { oneOf, pictureId, shortText } from "../../../engine/content/schemas.ts";
import { slug } from "../../../engine/names.ts";
import { ownPowersField } from "../../../engine/own/powers.ts";
import { STATS } from "../../clix/dial.ts";
import { dialField, resolveDial } from "../../clix/dial-file.ts";
import { notesField } from "../../clix/notes.ts";
import { Movement, SIZES, Targeting } from "../terms/improvements.ts";
import { isPower, POWER_IDS, POWERS } from "../terms/powers.ts";

function listOf<T>(item: z.ZodType<T>): z.ZodDefault<z.ZodArray<z.ZodType<T>>> {
  return z.array(item).max(50).default([]);
}

function keyOf<Name extends string>(noun: string, table: Record<Name, unknown>): z.ZodType<Name> {
  return oneOf(noun, Object.keys(table) as Name[]);
}

const modifier = z.strictObject({
  value: oneOf("value", [...STATS, "range", "action-total"]),
  by: z.int().min(-20).max(20),
  for: oneOf("group", ["self", "adjacent-friends", "adjacent-enemies", "friends"]).default("self"),
  /** Only for those of the group who have this keyword. */
  keyword: shortText.optional(),
  unique: z.boolean().default(false),
  "beyond-limit": z.boolean().default(false),
});

const keywordChange = z.strictObject({
  keyword: shortText,
  generic: z.boolean().default(false),
  for: oneOf("group", ["self", "friends", "enemies"]).default("self"),
  when: oneOf("moment", ["game-start", "force-construction"]).default("game-start"),
});

/** A trait or a special power. */
const cardText = z.strictObject({
  name: shortText,
  /** Shown on the card and not enforced: the players apply it in referee mode. */
  text: z.string().trim().max(10_000).optional(),
  powers: listOf(oneOf("standard power", POWER_IDS)),
  modifiers: listOf(modifier),
  "grants-keywords": listOf(keywordChange),
  "removes-keywords": listOf(keywordChange),
});

const points = z.int().min(0).max(10_000);
const clickNumber = z.int().min(1);

export const figureFields = z.strictObject({
  name: shortText,
  icon: shortText.optional(),
  photo: pictureId.optional(),
  /** Where it is from, such as its set and collector number. */
  set: shortText.optional(),
  points,
  /** Other costs at which it can join a force, each with the click that it then starts on. */
  "starting-lines": z
    .array(z.strictObject({ points, click: clickNumber }))
    .max(30)
    .optional(),
  /** Clicks that are followed by a KO, though the dial goes on. */
  "ko-after": z.array(clickNumber).max(30).optional(),
  range: z.int().min(0).max(99).default(0),
  targets: z.int().min(1).max(9).default(1),
  keywords: listOf(shortText),
  "generic-keywords": listOf(shortText),
  bystander: z.boolean().default(false),
  unique: z.boolean().default(false),
  prime: z.boolean().default(false),
  size: oneOf("size", SIZES).default("standard"),
  /** Squares across and down. */
  base: z.tuple([z.int().min(1).max(6), z.int().min(1).max(6)]).default([1, 1]),
  symbols: listOf(oneOf("symbol", ["flight", "swim", "indomitable"])),
  passengers: z.int().min(0).max(9).default(0),
  "improved-movement": listOf(keyOf("Improved Movement", Movement)),
  "improved-targeting": listOf(keyOf("Improved Targeting", Targeting)),
  traits: listOf(cardText),
  "special-powers": listOf(cardText),
  /** Shown on the card and not enforced. */
  "team-abilities": z.array(shortText).max(50).optional(),
  notes: notesField,
  ...ownPowersField,
  dial: dialField,
});

export type FigureFile = z.output<typeof figureFields>;
export type CardText = z.output<typeof cardText>;
export type Modifier = z.output<typeof modifier>;
export type KeywordChange = z.output<typeof keywordChange>;

/** Checks the dial's powers, and spells each as its id. */
function resolvePowers(figure: FigureFile, context: z.RefinementCtx): FigureFile {
  const specials = figure["special-powers"].map(({ name }) => slug(name));
  const known = [...POWER_IDS, ...specials];
  const complain = complainer(context);
  for (const [at, id] of specials.entries()) {
    if (known.indexOf(id) < POWER_IDS.length + at)
      complain("Another power has this name.", "special-powers", at);
  }
  const problems = resolveDial(figure.dial, {
    noun: "power",
    known,
    homeOf: (id) => (isPower(id) ? POWERS[id] : undefined),
  });
  for (const { message, path } of problems) complain(message, ...path);
  for (const [at, { click }] of (figure["starting-lines"] ?? []).entries()) {
    if (click > figure.dial.length) complain(`Its dial has no click ${click}.`, "starting-lines", at);
  }
  for (const [at, click] of (figure["ko-after"] ?? []).entries()) {
    if (click >= figure.dial.length)
      complain(`Its dial does not go on after click ${click}.`, "ko-after", at);
  }
  figure["ko-after"]?.sort((a, b) => a - b);
  if (figure.bystander && figure.dial.length > 1) complain("A bystander has one click.", "dial");
  return figure;
}

export const figureFile: z.ZodType<FigureFile> = figureFields.transform(resolvePowers);
