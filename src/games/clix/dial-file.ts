import * as z from "zod";
import { parseWithin } from "../../engine/content/schemas.ts";
import { slug } from "../../engine/names.ts";
import type { Click, Slot } from "./dial.ts";

const MOST_CLICKS = 100;
const LONGEST_POWER = 80;

const slotFields = z.strictObject({
  value: z.int().min(0).max(99),
  power: z.string().max(LONGEST_POWER).transform(slug).optional(),
});

/** `8`, or `8 charge`. The game checks the power's name, since a card may define its own. */
export const slotField: z.ZodType<Slot> = z.unknown().transform((written, context) => {
  if (typeof written === "object" && written !== null) return parseWithin(context, slotFields, written);
  const [, value, power] = /^(\d+)(?:\s+(\S.*))?$/.exec(String(written).trim()) ?? [];
  // A large set has 300,000 slots, and one that is plainly within its limits needs no second schema.
  if (value && value.length <= 2 && (power ?? "").length <= LONGEST_POWER)
    return power ? { value: Number(value), power: slug(power) } : { value: Number(value) };
  if (value) return parseWithin(context, slotFields, { value: Number(value), ...(power && { power }) });
  context.addIssue(`"${written}" is not a slot. Write a number, and then any power: 8 charge.`);
  return z.NEVER;
});

export function dialOf<S extends Slot>(slot: z.ZodType<S>): z.ZodType<Array<[S, S, S, S]>> {
  const error = "A click has four slots: speed, attack, defense and damage.";
  return z
    .array(z.tuple([slot, slot, slot, slot], { error }))
    .min(1)
    .max(MOST_CLICKS);
}

export const dialField: z.ZodType<Click[]> = dialOf(slotField);

/** As `slotField` reads it. */
export function slotText({ value, power }: Slot): string {
  return power === undefined ? String(value) : `${value} ${power}`;
}
