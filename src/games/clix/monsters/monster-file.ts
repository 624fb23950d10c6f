import * as z from "zod";
import { complainer } from "../../../engine/content/problems.ts";
import { longText, oneOf, parseWithin, pictureId, shortText } from "../../../engine/content/schemas.ts";
import { matchName, unknownName } from "../../../engine/names.ts";
import { ownPowersField } from "../../../engine/own/powers.ts";
import type { Slot } from "../dial.ts";
import { dialOf, slotField } from "../dial-file.ts";
import { notesField } from "../notes.ts";
import { MONSTER_POWER_IDS, MONSTER_POWERS, type MonsterPowerId } from "./powers.ts";

export interface MonsterSlot extends Slot {
  power?: MonsterPowerId;
  /** It shows an hourglass, and its value is 0. */
  hourglass?: true;
  /** It shows Insanity with this number. */
  insanity?: number;
}

const power = oneOf("power", MONSTER_POWER_IDS);

function powersOf(kind: "cabal" | "other"): z.ZodType<MonsterPowerId[]> {
  const error = kind === "cabal" ? "That is not a cabal power." : "A cabal power goes under cabal-powers.";
  const fitting = power.refine((id) => (MONSTER_POWERS[id].type === "cabal") === (kind === "cabal"), error);
  return z.array(fitting).max(30).default([]);
}

const slotFields = z.strictObject({
  value: z.int().min(0).max(99),
  power: power.optional(),
  hourglass: z.literal(true).optional(),
  insanity: z.int().min(2).max(6).optional(),
});

/** `8`, `8 trap`, `2 insanity 3`, `hourglass` or `hourglass area`. */
const monsterSlot = z.unknown().transform((written, context): MonsterSlot => {
  if (typeof written === "object" && written !== null) return parseWithin(context, slotFields, written);
  const numbered = String(written)
    .trim()
    .replace(/^hourglass/i, "0");
  const { value, power: typed } = parseWithin(context, slotField, numbered);
  if (value === undefined) return z.NEVER;
  const [, insanity] = /^insanity-(\d+)$/.exec(typed ?? "") ?? [];
  return parseWithin(context, slotFields, {
    value,
    ...(insanity ? { insanity: Number(insanity) } : typed && { power: typed }),
    ...(numbered !== String(written).trim() && { hourglass: true }),
  });
});

/** As `monsterSlot` reads it. */
export function monsterSlotText({ value, power, hourglass, insanity }: MonsterSlot): string {
  return `${hourglass ? "hourglass" : value} ${insanity ? `insanity ${insanity}` : (power ?? "")}`.trim();
}

const sideFields = {
  classes: z.array(shortText).max(20).default([]),
  /** These always apply. */
  continuous: powersOf("other"),
  /** These apply while the dial shows an hourglass. */
  "hourglass-powers": powersOf("other"),
};

/** The back of a card. What it lists is added to the front, apart from the dial powers that it swaps. */
const otherSide = z.strictObject({
  name: shortText,
  icon: shortText.optional(),
  /** What flips the card. A crossroads card never flips: its player picks a side at the start. */
  when: oneOf("trigger", ["victim", "kill", "victim-or-kill", "crossroads"]),
  /** The click that the dial turns to as the card flips. */
  click: z.int().min(1).optional(),
  /** What each power on the dial means on this side. */
  swaps: z.record(z.string(), power).default({}),
  ...sideFields,
});

export const monsterFields = z.strictObject({
  name: shortText,
  icon: shortText.optional(),
  photo: pictureId.optional(),
  summary: longText.default(""),
  points: z.int().min(0).max(10_000),
  range: z.int().min(0).max(99).default(0),
  targets: z.int().min(1).max(9).default(1),
  unique: z.boolean().default(false),
  symbols: z
    .array(oneOf("symbol", ["flight", "swim", "giant"]))
    .max(3)
    .default([]),
  /** The click that it starts on: its red line, if later than 1. */
  start: z.int().min(1).default(1),
  /** How many more cards it lets its player's crypt hold. */
  "crypt-bonus": z.int().min(0).max(6).default(0),
  /** Its cabal symbol. Friends with the same one share its cabal powers. */
  cabal: shortText.optional(),
  "cabal-powers": powersOf("cabal"),
  ...sideFields,
  "other-side": otherSide.optional(),
  notes: notesField,
  ...ownPowersField,
  dial: dialOf(monsterSlot),
});

export type MonsterFile = z.output<typeof monsterFields>;

export const monsterFile: z.ZodType<MonsterFile> = monsterFields.transform((monster, context) => {
  const complain = complainer(context);
  const { dial, start, cabal, "other-side": back } = monster;
  if (start > dial.length) complain(`Its dial has no click ${start}.`, "start");
  if (monster["cabal-powers"].length > 0 && !cabal) complain("Cabal powers need a cabal.", "cabal-powers");
  if (!back) return monster;
  if ((back.click ?? 1) > dial.length)
    complain(`Its dial has no click ${back.click}.`, "other-side", "click");
  const showing = dial.flat().flatMap((slot) => slot.power ?? []);
  const swaps = Object.entries(back.swaps).map(([typed, to]) => {
    const from = matchName(typed, showing);
    if (!from) complain(unknownName("power on its dial", typed, showing), "other-side", "swaps");
    return [from, to];
  });
  return { ...monster, "other-side": { ...back, swaps: Object.fromEntries(swaps) } };
});

export const victimFile = z.strictObject({
  /** Its archetype. */
  name: shortText,
  icon: shortText.optional(),
  speed: z.int().min(0).max(20),
});

export type VictimFile = z.output<typeof victimFile>;
