import * as z from "zod";
import { matchName, unknownName } from "./names.ts";

/** A game's content, by kind ("figures", "maps") and id. Where it is kept is not the engine's business. */
export interface Shelf {
  ids(kind: string): readonly string[];
  /** Throws an InputError that names the file and line. */
  read<T>(kind: string, id: string, schema: z.ZodType<T>): T;
}

/** The name under which a shelf finds a kind of another game's content, for games whose pieces mix. */
export function borrowed(game: string, kind: string): string {
  return `${game}:${kind}`;
}

/** Something written in place, or the id of one on the shelf. Either way it comes out whole. */
export function shelved<T>(shelf: Shelf, kind: string, noun: string, schema: z.ZodType<T>): z.ZodType<T> {
  return z.unknown().transform((written, context) => {
    if (typeof written === "string") {
      const id = matchName(written, shelf.ids(kind));
      if (id !== undefined) return shelf.read(kind, id, schema);
      context.addIssue(unknownName(noun, written, shelf.ids(kind)));
      return z.NEVER;
    }
    return parseWithin(context, schema, written);
  });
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
  return z.string().transform((typed, context) => {
    const name = matchName(typed, names);
    if (name === undefined) context.addIssue(unknownName(noun, typed, names));
    return name ?? z.NEVER;
  });
}

export const shortText = z.string().trim().min(1).max(80);
export const longText = z.string().trim().max(2000);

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
  /** Shown once each, when the named prompt or kind of event first comes up. */
  tips: z
    .array(z.strictObject({ when: shortText, text: longText }))
    .max(100)
    .default([]),
};
