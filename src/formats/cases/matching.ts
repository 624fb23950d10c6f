import { asTyped } from "../../engine/content/loose.ts";
import { matchName, slug, unknownName } from "../../engine/names.ts";
import { isFields } from "../../engine/plain-data.ts";
import type { GameEvent } from "../../engine/table.ts";
import { type Path, pathText } from "../reading/data.ts";

/** The keys that `typed` could stand for. Numbers must agree, or "-1,2" would pass for "1,2" and for "12". */
export function keysLike(typed: string, keys: readonly string[]): string[] {
  if (slug(typed) === "") return [];
  return keys.filter((key) => matchName(typed, [key]) !== undefined && numbersIn(key) === numbersIn(typed));
}

function numbersIn(text: string): string {
  return String(asTyped(text).match(/(?<![\p{L}\p{N}])-\d+|\d+/gu));
}

export interface Mismatch {
  path: Path;
  problem: string;
}

/** Fields that `expected` leaves out may be anything. Lists must have the same items in the same order. */
export function mismatchOf(expected: unknown, actual: unknown, path: Path = []): Mismatch | undefined {
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    if (expected.every((item, at) => !mismatchOf(item, actual[at]))) return undefined;
  } else if (isFields(expected) && isFields(actual)) {
    const names = Object.keys(actual);
    const mismatches = Object.entries(expected).map(([typed, value]) => {
      const name = names.includes(typed) ? typed : keysLike(typed, names)[0];
      if (name !== undefined) return mismatchOf(value, actual[name], [...path, name]);
      return { path: [...path, typed], problem: unknownName("fact", pathText([...path, typed]), names) };
    });
    if (mismatches.length > 0 || names.length === 0) return mismatches.find((mismatch) => mismatch);
  } else if (isSameValue(expected, actual ?? null)) {
    return undefined;
  }
  return { path, problem: `${pathText(path)} is ${shown(actual)}, not ${shown(expected)}.` };
}

/** Anything with other marks in it, such as a drawn map, must match exactly. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{N} '’/–-]*$/u;

function isSameValue(expected: unknown, actual: unknown): boolean {
  if (typeof expected === "object" || typeof actual === "object") return expected === actual;
  const [wanted, found] = [String(expected), String(actual)];
  if (asTyped(wanted) === asTyped(found)) return true;
  return NAME.test(wanted) && NAME.test(found) && keysLike(wanted, [found]).length > 0;
}

/** The expected events must have happened in that order, with any others between. `[]` expects none. */
export function eventMismatchOf(expected: unknown, events: readonly GameEvent[]): Mismatch | undefined {
  if (!Array.isArray(expected)) return { path: ["events"], problem: "events must be a list." };
  const happened = `The events were: ${events.map(({ type }) => type).join(", ") || "none"}.`;
  if (expected.length === 0 && events.length > 0)
    return { path: ["events"], problem: `No event was expected. ${happened}` };
  let rest = events;
  for (const [at, wanted] of expected.entries()) {
    const found = rest.findIndex((event) => !mismatchOf(wanted, event));
    if (found < 0) {
      const nearest = rest.find(({ type }) => isFields(wanted) && isSameValue(wanted.type, type));
      const hint = nearest ? `The nearest was ${shown(nearest)}.` : happened;
      return {
        path: ["events", at],
        problem: `No event ${at > 0 ? "after that " : ""}matches ${shown(wanted)}. ${hint}`,
      };
    }
    rest = rest.slice(found + 1);
  }
  return undefined;
}

function shown(value: unknown): string {
  return JSON.stringify(value ?? null);
}
