/** A declarative rule in plain English. */

import { must } from "../errors.ts";
import { capitalised, counted, listed } from "../sentence.ts";
import type { Condition, Deed, Definition, Group, Test, Throw } from "./definition.ts";
import {
  type EffectWords,
  effectsOn,
  type FactWords,
  factsOf,
  kindOf,
  occasionOf,
  type Words,
} from "./words.ts";

export function effectText({ text }: EffectWords, it: string, amount: number | string | null): string {
  const blanks: Record<string, string> = { it, n: String(amount), s: amount === 1 ? "" : "s" };
  return text.replace(/\{(it|n|s)\}/g, (_, blank: string) => blanks[blank] ?? "");
}

/** The rule's own introduction, if any, and then what it does. */
export function summaryOf(words: Words, definition: Definition, as: "rule" | "power"): string {
  return `${definition.summary} ${inEnglish(words, definition, as)}`.trim();
}

export function inEnglish(words: Words, definition: Definition, as: "rule" | "power"): string {
  const { reaches, may, roll, deeds, otherwise } = definition;
  const occasion = occasionOf(words, definition.when);
  const effects = effectsOn(words, occasion);
  const the = (role: string): string => `the ${role}`;
  const subject = the(definition.for);

  function conditionText(condition: Condition): string {
    const { role, group } = condition;
    if (group)
      return `${the(role ?? "")} has ${countText(condition)} ${groupText(words, group, isOne(condition) ? "one" : "many", "it")}`;
    return testText(
      must(factsOf(words, occasion, role)[condition.fact], "fact"),
      condition,
      role && the(role),
    );
  }

  function deedText({ effect, amount, to }: Deed): string {
    const it =
      to === null
        ? occasion.text
        : typeof to === "string"
          ? the(to)
          : `each ${groupText(words, to, "one", subject)}`;
    return effectText(must(effects[effect], "effect"), it, amount === "roll" ? "X" : amount);
  }

  const bearing = reaches
    ? `${subject} is ${reaches.side === "enemy" ? "an" : "a"} ${groupText(words, reaches, "one", `a ${words.piece} with this power`)}`
    : `${subject} has this power`;
  const conditions = [...(as === "power" ? [bearing] : []), ...definition.conditions.map(conditionText)];
  const provided = conditions.length > 0 ? `, if ${listed(conditions)}` : "";
  const doing = (list: readonly Deed[]): string => listed(list.map(deedText)) || "nothing happens";
  if (occasion.kind !== "moment")
    return `${capitalised(deeds.length > 0 ? doing(deeds) : occasion.text)}${provided}.`;

  const opening = `${capitalised(occasion.text)}${provided}`;
  const player = `${subject}'s player`;
  if (!roll) return `${opening}, ${may ? `${player} may choose that ` : ""}${doing(deeds)}.`;
  const total = [...deeds, ...otherwise].some(({ amount }) => amount === "roll") ? ", for a total of X" : "";
  const rolling = `${opening}, ${player} ${may ? "may roll" : "rolls"} ${roll.count}d${roll.sides}${total}.`;
  const failing = otherwise.length > 0 ? ` Otherwise, ${doing(otherwise)}.` : "";
  return `${rolling} ${successText(roll)} ${doing(deeds)}.${failing}`;
}

function successText({ least, most }: Throw): string {
  if (least === null) return most === null ? "Then" : `On ${most} or less,`;
  if (most === null) return `On ${least} or more,`;
  return least === most ? `On ${least},` : `On ${least} to ${most},`;
}

export const COMPARISON_WORDS: Record<Test["comparison"], string> = {
  is: "is",
  not: "is not",
  "at-least": "is at least",
  "at-most": "is at most",
};

/** `it` is null for a fact of the occasion, and "" for one that follows "that" or "whose". */
function testText(
  { type, label, choices }: FactWords,
  { comparison, value }: Test,
  it: string | null,
): string {
  const names = Array.isArray(value)
    ? listed(
        value.map((name) => choices?.[name] ?? name),
        "or",
      )
    : value;
  const holder = it === "" ? "that" : (it ?? "it");
  if (type === "flag") return `${holder} is ${value ? "" : "not "}${label}`;
  if (type === "list")
    return `${holder} ${comparison === "is" ? "has" : "does not have"} ${`${label} ${names}`.trim()}`;
  const owner = it === null ? "the" : it === "" ? "whose" : `${it}'s`;
  return `${owner} ${label} ${COMPARISON_WORDS[comparison]} ${names}`;
}

function isOne({ value }: Test): boolean {
  return value === 1 || value === 0;
}

function countText({ comparison, value }: Test): string {
  if (value === 0 && (comparison === "is" || comparison === "at-most")) return "no";
  return `${{ is: "exactly", not: "other than", "at-least": "at least", "at-most": "at most" }[comparison]} ${value}`;
}

function groupText(
  words: Words,
  { side, within, tests }: Group,
  number: "one" | "many",
  centre: string,
): string {
  const { piece, distance } = words;
  const adjective = { friend: "friendly ", "friend-or-self": "friendly ", enemy: "enemy ", any: "" }[side];
  const place = !distance
    ? `in battle with ${centre}`
    : within === null
      ? `at any distance from ${centre}`
      : `within ${counted(within, ...distance)} of ${centre}`;
  const { facts } = kindOf(words, piece);
  const which = listed(tests.map((test) => testText(must(facts[test.fact], "fact"), test, "")));
  const asides = [
    which && `counting only ${side === "enemy" ? "an enemy" : `a ${piece}`} ${which}`,
    side === "friend-or-self" && "itself included",
  ].filter(Boolean);
  return `${adjective}${piece}${number === "many" ? "s" : ""} ${place}${asides.length > 0 ? ` (${asides.join("; ")})` : ""}`;
}
