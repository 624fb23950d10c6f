import { asTyped } from "../../engine/content/loose.ts";
import { matchName } from "../../engine/names.ts";
import { type Fields, isFields } from "../../engine/plain-data.ts";
import { valueAt } from "./data.ts";
import type { Problem } from "./problems.ts";

/**
 * Where there is no doubt what was meant ("Armour:" for "armor:", "–1" for -1), corrects the data in place.
 * Working from a schema's complaints means that no schema has to allow for these things itself.
 */
export function mend(data: unknown, problem: Problem): boolean {
  if (problem.fields) {
    const { unknown, known } = problem.fields;
    const fields = valueAt(data, problem.path);
    if (!isFields(fields)) return false;
    return unknown.filter((key) => rename(fields, key, matchName(key, known))).length > 0;
  }
  const parent = valueAt(data, problem.path.slice(0, -1));
  const key = problem.path.at(-1);
  if (key === undefined || typeof parent !== "object" || parent === null) return false;
  const fields = parent as Fields;
  const value = valueAt(fields, [key]);
  if (problem.code === "invalid_key") return rename(fields, String(key), nameAmong(key, choicesOf(problem)));
  if (value === undefined) return rename(fields, matchName(String(key), Object.keys(fields)), String(key));
  // A blank field counts as left out, unless a schema has its own words for that.
  if (value === null && isFields(parent))
    return problem.code !== "custom" && Reflect.deleteProperty(parent, key);
  const meant = valueMeant(value, problem);
  if (meant === undefined || meant === value) return false;
  fields[key] = meant;
  return true;
}

function rename(fields: Fields, from: string | undefined, to: string | undefined): boolean {
  if (from === undefined || to === undefined) return false;
  if (!Object.hasOwn(fields, from) || Object.hasOwn(fields, to)) return false;
  fields[to] = fields[from];
  return Reflect.deleteProperty(fields, from);
}

function valueMeant(value: unknown, problem: Problem): unknown {
  if (typeof value === "object") return undefined;
  const name = nameAmong(value, choicesOf(problem));
  if (name !== undefined) return name;
  const text = asTyped(String(value)).trim();
  const types = complaintsOf(problem).flatMap((each) => (each.code === "invalid_type" ? each.expected : []));
  if (typeof value !== "string") return types.includes("string") ? text : undefined;
  if (types.includes("number") && /^[-+]?\d+(\.\d+)?$/.test(text)) return Number(text);
  if (types.includes("boolean") && /^(true|yes|on|false|no|off)$/i.test(text))
    return /^(true|yes|on)$/i.test(text);
  return text;
}

function nameAmong(value: unknown, choices: readonly unknown[]): string | undefined {
  const names = choices.filter((choice) => typeof choice === "string");
  return matchName(String(value), names);
}

function choicesOf(problem: Problem): unknown[] {
  return complaintsOf(problem).flatMap((each): unknown[] => {
    if (each.code === "invalid_value") return each.values;
    return "options" in each && Array.isArray(each.options) ? each.options : [];
  });
}

/** The problem, and those within it that are about the very same value. */
function complaintsOf(problem: Problem): Problem[] {
  if (problem.code === "invalid_key") return problem.issues;
  if (problem.code !== "invalid_union") return [problem];
  return [problem, ...problem.errors.flat().filter(({ path }) => path.length === 0)];
}
