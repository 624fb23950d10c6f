import { InputError } from "../engine/errors.ts";

/** The way from the top of some data down to one value. */
export type Path = readonly PropertyKey[];

export type Fields = Record<PropertyKey, unknown>;

export const DEEPEST_NESTING = 64;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(data: unknown, path: Path): unknown {
  let value = data;
  for (const key of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Fields)[key];
  }
  return value;
}

/** "seats[1].force" */
export function pathText(path: Path): string {
  return path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .replace(/^\./, "");
}

const LONGEST_QUOTE = 60;

/** A value as a message shows it. */
export function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Refuses data that is too deep or too large to walk, as aliases can make a small file. */
export function checkBounds(data: unknown, mostValues = Number.POSITIVE_INFINITY): void {
  let values = 0;
  function walk(value: unknown, depth: number): void {
    if (++values > mostValues)
      throw new InputError(`It holds over ${mostValues} values, which is the limit.`);
    if (typeof value !== "object" || value === null) return;
    if (depth >= DEEPEST_NESTING) throw tooDeep();
    for (const inner of Object.values(value)) walk(inner, depth + 1);
  }
  walk(data, 0);
}

export function tooDeep(): InputError {
  return new InputError(`It is nested over ${DEEPEST_NESTING} levels deep, which is the limit.`);
}
