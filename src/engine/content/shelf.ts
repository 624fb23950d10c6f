import * as z from "zod";
import { matchName, unknownName } from "../names.ts";
import { hinted } from "./field-hints.ts";
import { parseWithin } from "./schemas.ts";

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
  const read = z.unknown().transform((written, context) => {
    if (typeof written === "string") {
      const id = matchName(written, shelf.ids(kind));
      if (id !== undefined) return shelf.read(kind, id, schema);
      context.addIssue(unknownName(noun, written, shelf.ids(kind)));
      return z.NEVER;
    }
    return parseWithin(context, schema, written);
  });
  return hinted(read, { type: "item", kind, noun });
}
