import { distance } from "fastest-levenshtein";
import { InputError } from "./errors.ts";
import { indexOfRepeat } from "./lists.ts";

/** Rules compare the same few names over and over. */
const slugs = new Map<string, string>();
const MOST_SLUGS = 2000;
const LONGEST_KEPT = 100;

/** The id form of a name: "Leap/Climb" and "leap climb" both give "leap-climb". */
export function slug(name: string): string {
  if (/^[a-z\d]+(?:-[a-z\d]+)*$/.test(name)) return name;
  let made = slugs.get(name);
  if (made === undefined) {
    made = slugOf(name);
    if (slugs.size >= MOST_SLUGS) slugs.clear();
    if (name.length <= LONGEST_KEPT) slugs.set(name, made);
  }
  return made;
}

function slugOf(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

function looseForm(name: string): string {
  return slug(name).replaceAll("armour", "armor").replaceAll("defence", "defense").replaceAll("-", "");
}

/** The known name that someone meant, whatever their case, spacing or side of the Atlantic. */
export function matchName<Name extends string>(typed: string, known: readonly Name[]): Name | undefined {
  if (known.includes(typed as Name)) return typed as Name;
  const wanted = looseForm(typed);
  return known.find((name) => looseForm(name) === wanted);
}

/** Of names that are equally near, the one made of the same letters wins, since swapping two is a common slip. */
function nearestName(typed: string, known: readonly string[]): string {
  const letters = (name: string): string => [...name].sort().join("");
  const gap = (name: string): number => distance(typed, name) * 2 - Number(letters(typed) === letters(name));
  return known.reduce((best, name) => (gap(name) < gap(best) ? name : best));
}

const LONGEST_QUOTE = 60;

export function unknownName(what: string, typed: string, known: readonly string[]): string {
  const quoted = typed.length > LONGEST_QUOTE ? `${typed.slice(0, LONGEST_QUOTE)}…` : typed;
  const problem = `There is no ${what} "${quoted}".`;
  return known.length === 0 ? problem : `${problem} Did you mean "${nearestName(slug(quoted), known)}"?`;
}

export function requireName<Name extends string>(what: string, typed: string, known: readonly Name[]): Name {
  const name = matchName(typed, known);
  if (name === undefined) throw new InputError(unknownName(what, typed, known));
  return name;
}

/** The first of these names that has come before, in any spelling that gives the same id. */
export function repeatedName(names: readonly string[]): string | undefined {
  return names[indexOfRepeat(names.map(slug))];
}
