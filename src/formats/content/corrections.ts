import { isDeepStrictEqual as isSame } from "node:util";
import { type Fields, isFields } from "../../engine/plain-data.ts";
import { valueAt } from "../reading/data.ts";

/**
 * What is shipped now, with the changes that a user made to what was shipped then. Where both changed one
 * value, the user's stands.
 */
export function withCorrections(then: unknown, corrected: unknown, now: unknown): unknown {
  if (isSame(then, corrected)) return now;
  if (isSame(then, now)) return corrected;
  if (isFields(then) && isFields(corrected) && isFields(now)) {
    return Object.fromEntries(mergeFields(then, corrected, now, Object.keys({ ...corrected, ...now })));
  }
  if (Array.isArray(then) && Array.isArray(corrected) && Array.isArray(now)) {
    return mergeLists(then, corrected, now);
  }
  if (typeof then === "string" && typeof corrected === "string" && typeof now === "string") {
    // A drawn map or dial is one text, whose lines are changed apart.
    const lines = (text: string): string[] => text.split("\n");
    return then.includes("\n") ? mergeLists(lines(then), lines(corrected), lines(now)).join("\n") : corrected;
  }
  return corrected;
}

function mergeFields(then: Fields, corrected: Fields, now: Fields, keys: string[]): Array<[string, unknown]> {
  return keys.flatMap((key): Array<[string, unknown]> => {
    const value = withCorrections(valueAt(then, [key]), valueAt(corrected, [key]), valueAt(now, [key]));
    return value === undefined ? [] : [[key, value]];
  });
}

/** Items are matched by name where each has its own, and otherwise by place if none was added or removed. */
function mergeLists(then: unknown[], corrected: unknown[], now: unknown[]): unknown[] {
  const [a, b, c] = [then, corrected, now].map(byName);
  if (a && b && c) return mergeFields(a, b, c, Object.keys({ ...b, ...c })).map(([, item]) => item);
  if (then.length !== corrected.length || then.length !== now.length) return corrected;
  return then.map((item, at) => withCorrections(item, corrected[at], now[at]));
}

function byName(items: unknown[]): Fields | undefined {
  const names = items.map((item) => valueAt(item, ["name"]));
  if (names.some((name) => typeof name !== "string") || new Set(names).size < names.length) return undefined;
  // The prefix keeps names such as "12" in their order.
  return Object.fromEntries(items.map((item, at) => [`:${names[at]}`, item]));
}
