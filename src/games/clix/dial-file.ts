import * as z from "zod";
import type { Problem } from "../../engine/content/problems.ts";
import { parseWithin } from "../../engine/content/schemas.ts";
import { matchName, slug, unknownName } from "../../engine/names.ts";
import type { Click, Slot } from "./dial.ts";
import { STATS } from "./dial.ts";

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

interface PowerNames {
  /** What the game calls one. */
  noun: string;
  known: readonly string[];
  /** The id that was meant, if that takes more than `matchName`. */
  idOf?(typed: string): string | undefined;
  /** Undefined for one that may go in any slot. */
  homeOf(id: string): { name: string; slot: string } | undefined;
}

/** Spells each power on a dial as its id, in place, and gives what is wrong with them. */
export function resolveDial(dial: readonly Click[], { noun, known, idOf, homeOf }: PowerNames): Problem[] {
  const problems: Problem[] = [];
  for (const [row, click] of dial.entries()) {
    for (const [column, slot] of click.entries()) {
      if (slot.power === undefined) continue;
      const id = idOf ? idOf(slot.power) : matchName(slot.power, known);
      const home = id === undefined ? undefined : homeOf(id);
      if (id === undefined)
        problems.push({ path: ["dial", row, column], message: unknownName(noun, slot.power, known) });
      else if (home && home.slot !== STATS[column])
        problems.push({
          path: ["dial", row, column],
          message: `${home.name} goes in the ${home.slot} slot.`,
        });
      slot.power = id;
    }
  }
  return problems;
}
