/** A figure's fields as the cells of a spreadsheet, and back. */
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { asTyped, jsonIn, textOf } from "../../engine/content/loose.ts";
import type { FigureKind } from "../../engine/contract/collecting.ts";
import { InputError } from "../../engine/errors.ts";
import type { Fields } from "../../engine/plain-data.ts";
import { FileError } from "../reading/files.ts";
import { parseYaml } from "../reading/yaml/parse.ts";

type Form = "text" | "flag" | "list" | "data";

function formOf(schema: z.core.$ZodType): Form {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return formOf(schema.def.innerType);
  if (schema instanceof z.ZodPipe) return formOf(schema.def.in);
  if (schema instanceof z.ZodArray) return formOf(schema.element) === "text" ? "list" : "data";
  if (schema instanceof z.ZodBoolean) return "flag";
  return schema instanceof z.ZodString || schema instanceof z.ZodEnum ? "text" : "data";
}

/** Every field but the dial, which takes a column for each slot of each click. */
export function columnsOf({ fields }: FigureKind): Map<string, Form> {
  const named = Object.entries(fields.shape).filter(([name]) => name !== "dial");
  return new Map(named.map(([name, schema]) => [name, formOf(schema)]));
}

export function valueOfCell(field: string, form: Form, cell: string): unknown {
  if (form === "text") return field === "name" ? textOf(cell) : cell;
  if (form === "flag") return /^(x|y|1|✓)$/i.test(cell) || (/^(n|0|-)$/i.test(cell) ? false : cell);
  const json = jsonIn(cell);
  if (form === "list")
    return Array.isArray(json)
      ? json
      : cell.split(cell.includes(";") ? ";" : ",").flatMap((item) => item.trim() || []);
  if (json !== undefined || !/^[[{]/.test(cell)) return json ?? asTyped(cell.normalize("NFKC"));
  try {
    return parseYaml(cell, field).data;
  } catch (error) {
    throw error instanceof FileError ? new InputError(`${field}: ${error.problem}`) : error;
  }
}

/** Blank for what goes without saying. */
export function cellOf(kind: FigureKind, field: string, form: Form, figure: Fields): string {
  const [value, schema] = [figure[field], kind.fields.shape[field]];
  const usual =
    schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault ? schema.parse(undefined) : undefined;
  if (value === undefined || (typeof value !== "number" && isDeepStrictEqual(value, usual))) return "";
  if (form === "text") return String(value);
  if (form === "flag") return value ? "yes" : "no";
  const isPlain = form === "list" && (value as string[]).every((item) => !/[;,]|^\[/.test(item));
  return isPlain ? (value as string[]).join("; ") : JSON.stringify(value);
}
