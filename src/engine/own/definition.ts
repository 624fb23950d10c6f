/** A rule in the declarative form, and how it is written down. It is data, and nothing in it is ever run. */
import type { Fields } from "../plain-data.ts";

export const SIDES = ["friend", "friend-or-self", "enemy", "any"] as const;

/** The pieces around one piece. */
export interface Group {
  side: (typeof SIDES)[number];
  /** Null for any distance. */
  within: number | null;
  tests: Test[];
}

export const COMPARISONS = ["is", "not", "at-least", "at-most"] as const;

export interface Test {
  fact: string;
  comparison: (typeof COMPARISONS)[number];
  /** Of several names, any one will do. */
  value: number | boolean | string[];
  /** For the fact "near", which counts them. */
  group?: Group;
}

export const NEAR = "near";

export interface Condition extends Test {
  /** Null for a fact of the occasion itself. */
  role: string | null;
}

export interface Deed {
  effect: string;
  /** "roll" is the total that was rolled. */
  amount: number | "roll" | null;
  /** A role; or pieces around the one that the rule is for; or null, where a value or a knack is all there is. */
  to: string | Group | null;
}

export interface Throw {
  count: number;
  sides: number;
  /** The totals on which it works. Null for no limit. */
  least: number | null;
  most: number | null;
}

export interface Definition {
  name: string;
  summary: string;
  /** An occasion's id. */
  when: string;
  /** The role of the piece that rolls, chooses and bears the power. */
  for: string;
  /** For a power that is felt around its bearer. */
  reaches: Group | null;
  conditions: Condition[];
  may: boolean;
  roll: Throw | null;
  deeds: Deed[];
  otherwise: Deed[];
}

export const MOST = {
  conditions: 20,
  deeds: 10,
  dice: 4,
  sides: 20,
  distance: 100,
  names: 50,
  powers: 10,
} as const;

/** As a person would write it in a file. */
export function writeDefinition(definition: Definition): Fields & { name: string } {
  const { name, summary, when, reaches, conditions, may, roll, deeds, otherwise } = definition;
  const writeDeed = ({ effect, amount, to }: Deed): unknown => {
    const whom = to !== null && to !== definition.for && { to: typeof to === "string" ? to : writeGroup(to) };
    return amount === null && !whom ? effect : { [effect]: amount ?? true, ...whom };
  };
  return {
    name,
    ...(summary && { summary }),
    when,
    for: definition.for,
    ...(reaches && { reaches: writeGroup(reaches) }),
    ...(conditions.length > 0 && { if: writeConditions(conditions) }),
    ...(may && { may }),
    ...(roll && { roll: writeThrow(roll) }),
    ...(deeds.length > 0 && { do: deeds.map(writeDeed) }),
    ...(otherwise.length > 0 && { otherwise: otherwise.map(writeDeed) }),
  };
}

function writeThrow({ count, sides, least, most }: Throw): Fields {
  return {
    dice: `${count}d${sides}`,
    ...(least !== null && { "at-least": least }),
    ...(most !== null && { "at-most": most }),
  };
}

/** A list, since one fact may be tested twice. */
function writeConditions(conditions: readonly Condition[]): Fields[] {
  return conditions.map(({ role, ...test }) =>
    role === null ? writeTest(test) : { [role]: writeTest(test) },
  );
}

function writeTest({ fact, comparison, value, group }: Test): Fields {
  const one = Array.isArray(value) && value.length === 1 ? value[0] : value;
  const test = comparison === "is" ? one : { [comparison]: one };
  return { [fact]: group ? { ...writeGroup(group), count: test } : test };
}

function writeGroup({ side, within, tests }: Group): Fields {
  return { side, ...(within !== null && { within }), ...(tests.length > 0 && { if: tests.map(writeTest) }) };
}
