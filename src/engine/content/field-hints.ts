import type * as z from "zod";

/** What a form cannot tell by looking at a schema that reads its value by hand. */
export type FieldHint =
  | { type: "choice"; choices: readonly string[] }
  | { type: "item"; kind: string; noun: string }
  | { type: "word-or"; word: string; other: z.ZodType };

const hints = new WeakMap<object, FieldHint>();

/** Keyed by the schema's transform, which refinements of the schema share. */
export function hinted<Schema extends z.ZodPipe>(schema: Schema, hint: FieldHint): Schema {
  hints.set(schema.out, hint);
  return schema;
}

export function hintOf(schema: z.ZodPipe): FieldHint | undefined {
  return hints.get(schema.out);
}
