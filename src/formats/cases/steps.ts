import * as z from "zod";
import { parseWithin } from "../../engine/content/schemas.ts";
import { MOST_DICE } from "../../engine/dice.ts";
import { type Fields, isFields } from "../../engine/plain-data.ts";

/** One line of a case's `play`. Without a `seat`, a step is about the first seat that is being asked. */
export type Step =
  | { kind: "answer" | "refuse" | "offer"; keys: string[]; seat?: number }
  | { kind: "dice"; faces: number[] }
  | { kind: "edit"; edit: unknown }
  | { kind: "expect"; expected: Fields };

const words = z
  .union([z.string().trim().min(1), z.number(), z.boolean()])
  .transform((written) => String(written).split(/\s+/));

const keys = z.unknown().transform((written, context) => {
  if (!Array.isArray(written)) return parseWithin(context, words, written);
  return parseWithin(
    context,
    z
      .array(words)
      .min(1)
      .transform((lists) => lists.flat()),
    written,
  );
});

export const expectation = z
  .record(z.string(), z.unknown())
  .refine((expected) => Object.keys(expected).length > 0, "This expects nothing.");

const answers = words.transform((keys): Step => ({ kind: "answer", keys }));

const dice = z
  .array(z.int())
  .min(1)
  .max(MOST_DICE)
  .transform((faces): Step => ({ kind: "dice", faces }));

const named = z
  .strictObject({
    seat: z.int().min(0).optional(),
    answer: keys.optional(),
    refuse: keys.optional(),
    offer: keys.optional(),
    edit: z.unknown().optional(),
    expect: expectation.optional(),
  })
  .transform(({ seat, answer, refuse, offer, edit, expect }, context) => {
    // The checks of a prompt come before its answer, in whichever order they were written.
    const steps: Step[] = [];
    if (refuse) steps.push({ kind: "refuse", keys: refuse, seat });
    if (offer) steps.push({ kind: "offer", keys: offer, seat });
    if (answer) steps.push({ kind: "answer", keys: answer, seat });
    const alone: Step[] = [];
    if (edit !== undefined) alone.push({ kind: "edit", edit });
    if (expect) alone.push({ kind: "expect", expected: expect });
    if (steps.length + alone.length === 0)
      context.addIssue("A step needs one of answer, refuse, offer, edit or expect.");
    if (alone.length > 0 && (steps.length + alone.length > 1 || seat !== undefined)) {
      context.addIssue("An edit or an expect must be a step of its own.");
    }
    return [...steps, ...alone];
  });

/** An item of `play`, which may hold more than one step. */
export const playItem: z.ZodType<Step[]> = z.unknown().transform((written, context) => {
  if (isFields(written)) return parseWithin(context, named, written);
  return [parseWithin<Step>(context, Array.isArray(written) ? dice : answers, written)];
});
