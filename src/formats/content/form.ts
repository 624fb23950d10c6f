/** A schema as plain data, from which the browser draws its form. The schema stays the only judge of a value. */
import * as z from "zod";
import { hintOf } from "../../engine/content/field-hints.ts";
import { valueAt } from "../reading/data.ts";

export type Shape =
  | { type: "text"; longest: number }
  | { type: "number"; min?: number; max?: number; step: number | "any" }
  | { type: "switch" }
  | { type: "choice"; choices: readonly string[] }
  /** The id of something on the shelf, or that thing written in place. */
  | { type: "item"; kind: string; noun: string }
  | { type: "group"; fields: Record<string, Field> }
  | { type: "list"; item: Field; fewest: number; most: number }
  /** A list of a fixed length, each place of which has its own meaning. */
  | { type: "row"; places: Field[] }
  /** Values under names that the user gives. */
  | { type: "table"; key: Field; value: Field }
  /** A group whose fields depend on the one called `by`. */
  | { type: "variant"; by: string; groups: Record<string, Record<string, Field>> }
  | { type: "word-or"; word: string; other: Field }
  /** The schema reads it in a way of its own. */
  | { type: "written" };

/** `usual` is what an optional field means when it is left out. */
export type Field = Shape & { optional?: true; usual?: unknown };

export function formOf(schema: z.core.$ZodType): Field {
  if (schema instanceof z.ZodOptional) return { ...formOf(schema.unwrap()), optional: true };
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return { ...formOf(schema.unwrap()), optional: true, usual: schema.def.defaultValue };
  }
  if (schema instanceof z.ZodLazy) return { type: "written" };
  if (schema instanceof z.ZodPipe) {
    const hint = hintOf(schema);
    if (hint?.type === "word-or") return { ...hint, other: formOf(hint.other) };
    return hint ?? formOf(schema.in);
  }
  return simpleShape(schema) ?? compoundShape(schema) ?? { type: "written" };
}

function simpleShape(schema: z.core.$ZodType): Shape | undefined {
  if (schema instanceof z.ZodString) return { type: "text", longest: schema.maxLength ?? 80 };
  if (schema instanceof z.ZodBoolean) return { type: "switch" };
  if (schema instanceof z.ZodEnum) return { type: "choice", choices: schema.options.map(String) };
  if (schema instanceof z.ZodLiteral) {
    return schema.values.has(true)
      ? { type: "switch" }
      : { type: "choice", choices: [...schema.values].map(String) };
  }
  if (!(schema instanceof z.ZodNumber)) return undefined;
  const [min, max, multiple] = ["greater_than", "less_than", "multiple_of"].map((name) =>
    boundOf(schema, "value", name),
  );
  return { type: "number", min, max, step: multiple ?? (schema.isInt ? 1 : "any") };
}

function compoundShape(schema: z.core.$ZodType): Shape | undefined {
  if (schema instanceof z.ZodObject) return { type: "group", fields: fieldsOf(schema) };
  if (schema instanceof z.ZodTuple) return { type: "row", places: schema.def.items.map(formOf) };
  if (schema instanceof z.ZodArray) {
    const fewest = boundOf(schema, "minimum", "min_length", "length_equals") ?? 0;
    const most = boundOf(schema, "maximum", "max_length", "length_equals") ?? Number.MAX_SAFE_INTEGER;
    return { type: "list", item: formOf(schema.element), fewest, most };
  }
  if (schema instanceof z.ZodRecord) {
    const [key, value] = [formOf(schema.keyType), formOf(schema.valueType)];
    if (key.type !== "choice") return { type: "table", key, value };
    const fields = key.choices.map((name): [string, Field] => [name, { ...value, optional: true }]);
    return { type: "group", fields: Object.fromEntries(fields) };
  }
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return undefined;
  const by = schema.def.discriminator;
  const groups = (schema.options as z.ZodObject[]).map((option) => {
    const { [by]: name, ...fields } = fieldsOf(option);
    return [valueAt(name, ["choices", 0]), fields];
  });
  return { type: "variant", by, groups: Object.fromEntries(groups) };
}

function fieldsOf({ shape }: z.ZodObject): Record<string, Field> {
  return Object.fromEntries(Object.entries(shape).map(([name, field]) => [name, formOf(field)]));
}

/** The value that the last of these checks was given. */
function boundOf({ def }: z.ZodType, field: string, ...names: string[]): number | undefined {
  const check = def.checks?.findLast(({ _zod }) => names.includes(_zod.def.check));
  const bound = valueAt(check?._zod.def, [field]) ?? valueAt(check?._zod.def, ["length"]);
  return typeof bound === "number" ? bound : undefined;
}
