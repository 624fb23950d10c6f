/** What each part of a rule starts as in the form, and how the rest is kept in step when one part changes. */
import { must } from "../../../engine/errors.ts";
import {
  type Condition,
  type Deed,
  type Definition,
  type Group,
  NEAR,
  type Test,
} from "../../../engine/own/definition.ts";
import {
  effectsOn,
  type FactWords,
  factsOf,
  type OccasionWords,
  occasionOf,
  pieceRoles,
  type Words,
} from "../../../engine/own/words.ts";

export function freshGroup({ distance }: Words): Group {
  return { side: "friend", within: distance && 1, tests: [] };
}

export function freshTest(fact: string, { type, choices }: FactWords): Test {
  if (type === "number") return { fact, comparison: "at-least", value: 1 };
  return { fact, comparison: "is", value: type === "flag" || [Object.keys(choices ?? {})[0] ?? "Name"] };
}

export function freshCondition(
  words: Words,
  occasion: OccasionWords,
  role: string | null,
  wanted?: string,
): Condition {
  if (wanted === NEAR)
    return { role, fact: NEAR, comparison: "at-least", value: 1, group: freshGroup(words) };
  const facts = factsOf(words, occasion, role);
  const fact = wanted ?? must(Object.keys(facts)[0], "fact");
  return { role, ...freshTest(fact, must(facts[fact], "fact")) };
}

export function freshDeed(
  words: Words,
  definition: Pick<Definition, "when" | "for">,
  wanted?: string,
): Deed[] {
  const effects = effectsOn(words, occasionOf(words, definition.when));
  const effect = wanted ?? Object.keys(effects)[0];
  if (effect === undefined) return [];
  const { amount, roles } = must(effects[effect], "effect");
  const to = roles.includes(definition.for) ? definition.for : (roles[0] ?? null);
  return [{ effect, amount: amount ? Math.max(amount[0], 1) : null, to }];
}

export function freshDefinition(words: Words, name: string): Definition {
  const when = must(words.occasions[0], "occasion").id;
  const blank = { reaches: null, conditions: [], may: false, roll: null, deeds: [], otherwise: [] };
  return moved(words, { name, summary: "", when, for: "", ...blank }, when);
}

/** To another occasion, with whatever still makes sense there. */
export function moved(words: Words, definition: Definition, when: string): Definition {
  const occasion = occasionOf(words, when);
  const pieces = pieceRoles(words, occasion);
  const effects = effectsOn(words, occasion);
  const isMoment = occasion.kind === "moment";
  const subject = must(pieces[0], "piece");
  const follow = <To>(role: To): To | string => (role === definition.for ? subject : role);
  const fits = ({ role, fact }: Condition): boolean =>
    (role === null || role in occasion.roles) &&
    (fact === NEAR ? pieces.includes(role ?? "") : fact in factsOf(words, occasion, role));
  const kept = (deeds: readonly Deed[]): Deed[] =>
    occasion.kind === "knack"
      ? []
      : deeds
          .map((deed) => ({ ...deed, to: follow(deed.to) }))
          .filter(
            ({ effect, to }) =>
              effects[effect] && (typeof to !== "string" || effects[effect].roles.includes(to)),
          );
  const deeds = kept(definition.deeds);
  return {
    ...definition,
    when,
    for: subject,
    conditions: definition.conditions.map((each) => ({ ...each, role: follow(each.role) })).filter(fits),
    may: isMoment && definition.may,
    roll: isMoment ? definition.roll : null,
    deeds: deeds.length > 0 ? deeds : freshDeed(words, { when, for: subject }),
    otherwise: isMoment ? kept(definition.otherwise) : [],
  };
}

/** With another roll, or none. */
export function rolling(words: Words, definition: Definition, wanted: Definition["roll"]): Definition {
  const within = (total: number | null, least: number): number | null =>
    total === null || !wanted ? null : Math.max(least, Math.min(wanted.count * wanted.sides, total));
  const least = wanted && within(wanted.least, wanted.count);
  const roll = wanted && { ...wanted, least, most: within(wanted.most, least ?? wanted.count) };
  const kept = definition.deeds.map((deed) =>
    deed.amount === "roll" && !roll ? { ...deed, amount: 1 } : deed,
  );
  const otherwise = (roll?.least ?? roll?.most ?? null) === null ? [] : definition.otherwise;
  const deeds = kept.length + otherwise.length > 0 ? kept : freshDeed(words, definition);
  return { ...definition, roll, deeds, otherwise };
}
