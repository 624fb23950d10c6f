import { InputError } from "../../engine/errors.ts";
import type { Fields } from "../../engine/plain-data.ts";

/** The way from the top of some data down to one value. */
export type Path = readonly PropertyKey[];

export const DEEPEST_NESTING = 64;
export const TOO_DEEP = `It is nested over ${DEEPEST_NESTING} levels deep, which is the limit.`;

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

/** Refuses data that is too deep to walk. */
export function checkDepth(data: unknown, depth = 0): void {
  if (typeof data !== "object" || data === null) return;
  if (depth >= DEEPEST_NESTING) throw new InputError(TOO_DEEP);
  for (const inner of Object.values(data)) checkDepth(inner, depth + 1);
}
