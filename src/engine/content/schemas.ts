/** The parts from which games build the schemas of their files. */
import * as z from "zod";
import { matchName, unknownName } from "../names.ts";
import { hinted } from "./field-hints.ts";

/** The given word, or else whatever `other` reads. */
export function wordOr<const Word extends string, T>(word: Word, other: z.ZodType<T>): z.ZodType<Word | T> {
  const read = z.unknown().transform((written, context) => {
    const isWord =
      typeof written === "string" && (other instanceof z.ZodObject || matchName(written, [word]));
    return parseWithin<Word | T>(context, isWord ? oneOf("entry", [word]) : other, written);
  });
  return hinted(read, { type: "word-or", word, other });
}

/** Parses inside a transform. Unlike a union, this keeps each problem's own message and place. */
export function parseWithin<T>(context: z.RefinementCtx, schema: z.ZodType<T>, written: unknown): T {
  const result = schema.safeParse(written, { reportInput: true });
  if (result.success) return result.data;
  context.issues.push(...(result.error.issues as z.core.$ZodRawIssue[]));
  return z.NEVER;
}

/** One of some names, typed in any case or spacing. */
export function oneOf<const Name extends string>(noun: string, names: readonly Name[]): z.ZodType<Name> {
  const read = z.string().transform((typed, context) => {
    const name = matchName(typed, names);
    if (name === undefined) context.addIssue(unknownName(noun, typed, names));
    return name ?? z.NEVER;
  });
  return hinted(read, { type: "choice", choices: names });
}

export const shortText = z.string().trim().min(1).max(80);

export const longText = z.string().trim().max(2000);

/** A picture that has been sent to the server. */
export const pictureId = z.string().regex(/^[0-9a-f]{32}$/, "This is not the id of a picture.");

/** A picture of a printed map, which the map editor lays under its drawing. */
export const tracingField = z
  .strictObject({
    picture: pictureId,
    /** How much of the picture lies beyond the map's left, top, right and bottom, in percent. */
    margins: z.array(z.number().min(-45).max(45)).length(4).optional(),
  })
  .optional();

/** What every game's scenario has; spread it into the game's own schema. */
export const scenarioFields = {
  name: shortText,
  summary: longText.default(""),
  /** Its place in the game's list. The lowest is what Play starts. */
  order: z.int().default(100),
  /** The rule set that it is played with, if not the game's default. */
  rules: shortText.optional(),
  /** It can be played with only the first so many of its seats, or more. */
  "fewest-seats": z.int().min(1).optional(),
  /** Shown once each, when the named prompt or kind of event first comes up, unless their `rule` is off. */
  tips: z
    .array(z.strictObject({ when: shortText, text: longText, rule: shortText.optional() }))
    .max(100)
    .default([]),
};
