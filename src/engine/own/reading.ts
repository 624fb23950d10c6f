/** Reads a declarative rule, and refuses whatever the game's words do not allow. */
import { must } from "../errors.ts";
import { matchName, slug } from "../names.ts";
import { listed } from "../sentence.ts";
import {
  COMPARISONS,
  type Condition,
  type Deed,
  type Definition,
  type Group,
  MOST,
  NEAR,
  SIDES,
  type Test,
  type Throw,
} from "./definition.ts";
import { Written } from "./fields.ts";
import {
  effectsOn,
  type FactWords,
  factsOf,
  kindOf,
  type OccasionWords,
  occasionOf,
  pieceRoles,
  type Range,
  type Words,
} from "./words.ts";

const FIELDS = ["name", "summary", "when", "for", "reaches", "if", "may", "roll", "do", "otherwise"] as const;
const GROUP_FIELDS = ["side", "within", "if"] as const;
export const ANY_NUMBER: Range = [-10_000, 10_000];
export const COUNT: FactWords = { type: "number", label: "count" };

export function comparisonsFor({ type }: FactWords): ReadonlyArray<Test["comparison"]> {
  if (type === "number") return COMPARISONS;
  return type === "flag" ? ["is"] : ["is", "not"];
}

/** Throws a Misreading. A power is a rule that belongs to one figure. */
export function readDefinition(words: Words, data: unknown, as: "rule" | "power"): Definition {
  const whole = new Written(data);
  const fields = whole.fields("field", FIELDS, true);
  const needed = (field: (typeof FIELDS)[number]): Written =>
    fields.get(field) ?? whole.refuse(`This needs the field "${field}".`);

  const name = needed("name").text();
  if (slug(name) === "") needed("name").refuse("A name needs a letter or a digit.");
  const when = needed("when").name(
    "occasion",
    words.occasions.map(({ id }) => id),
  );
  const occasion = occasionOf(words, when);
  const pieces = pieceRoles(words, occasion);
  const subject =
    fields.get("for")?.name(`${words.piece} in ${when} called`, pieces) ?? must(pieces[0], "piece");

  if (as === "rule")
    fields.get("reaches")?.refuse(`Only a ${words.piece}'s own power reaches. Test "near" instead.`);
  for (const field of occasion.kind === "moment" ? [] : (["may", "roll", "otherwise"] as const))
    fields.get(field)?.refuse(`Nothing is rolled or chosen for ${when}, which is not a moment.`);
  const reaches = fields.get("reaches");
  const rolling = fields.get("roll");
  const roll = rolling ? readThrow(rolling) : null;
  if (!roll || (roll.least ?? roll.most) === null)
    fields.get("otherwise")?.refuse("This needs a roll that can fail: one with at-least or at-most.");

  const deedsIn = (field: "do" | "otherwise"): Deed[] =>
    limited(fields.get(field), MOST.deeds, (item) =>
      readDeeds(words, occasion, item, subject, roll !== null),
    );
  const [deeds, otherwise] = [deedsIn("do"), deedsIn("otherwise")];
  const effects = Object.keys(effectsOn(words, occasion));
  if (effects.length > 0 && deeds.length + otherwise.length === 0)
    whole.refuse(`This needs the field "do", with ${listed(effects, "or")}.`);
  if (occasion.kind === "knack" && deeds.length > 1) needed("do").refuse("This takes one amount.");

  return {
    name,
    summary: fields.get("summary")?.text(500) ?? "",
    when,
    for: subject,
    reaches: reaches ? readGroup(words, reaches, reaches.fields("field", GROUP_FIELDS)) : null,
    conditions: limited(fields.get("if"), MOST.conditions, (item) => readConditions(words, occasion, item)),
    may: (fields.get("may")?.flag() ?? false) && !occasion.isChosen,
    roll,
    deeds,
    otherwise,
  };
}

function limited<T>(list: Written | undefined, most: number, read: (item: Written) => T[]): T[] {
  const all = list?.items(most).flatMap(read) ?? [];
  if (all.length > most) list?.refuse(`This must have at most ${most} items.`);
  return all;
}

function readConditions(words: Words, occasion: OccasionWords, written: Written): Condition[] {
  const known = [...Object.keys(occasion.roles), ...Object.keys(occasion.facts)];
  return [...written.fields(`role or fact in ${occasion.id} called`, known)].flatMap(
    ([name, field]): Condition[] => {
      const own = occasion.facts[name];
      if (own) return readTests(name, own, field).map((test) => ({ role: null, ...test }));
      const isPiece = pieceRoles(words, occasion).includes(name);
      return readFacts(words, factsOf(words, occasion, name), field, isPiece).map((test) => ({
        role: name,
        ...test,
      }));
    },
  );
}

function readFacts(
  words: Words,
  facts: Record<string, FactWords>,
  written: Written,
  mayLook: boolean,
): Test[] {
  const known = [...Object.keys(facts), ...(mayLook ? [NEAR] : [])];
  return [...written.fields("fact", known)].flatMap(([name, field]): Test[] => {
    const fact = facts[name];
    if (fact) return readTests(name, fact, field);
    const fields = field.fields("field", [...GROUP_FIELDS, "count"]);
    const group = readGroup(words, field, fields);
    const count = fields.get("count") ?? new Written({ "at-least": 1 });
    return readTests(NEAR, COUNT, count).map((test) => ({ ...test, group }));
  });
}

function readTests(name: string, fact: FactWords, written: Written): Test[] {
  const parts = written.hasFields
    ? [...written.fields("comparison", comparisonsFor(fact))]
    : [["is", written] as const];
  if (parts.length === 0) written.refuse("This must not be empty.");
  return parts.map(([comparison, value]) => ({ fact: name, comparison, value: readValue(fact, value) }));
}

function readValue({ type, choices }: FactWords, written: Written): Test["value"] {
  if (type === "number") return written.number(ANY_NUMBER);
  if (type === "flag") return written.flag();
  const names = written
    .items(MOST.names)
    .map((item) => (choices ? item.name("choice", Object.keys(choices)) : item.text()));
  return names.length === 0 || names.some((name) => slug(name) === "")
    ? written.refuse("This needs a name.")
    : names;
}

function readGroup(words: Words, written: Written, fields: Map<string, Written>): Group {
  const side = fields.get("side") ?? written.refuse(`This needs the field "side": ${listed(SIDES, "or")}.`);
  const within = fields.get("within");
  if (!words.distance)
    within?.refuse(
      `This game has no distances: a ${words.piece} is near all that it fights beside or against.`,
    );
  const { facts } = kindOf(words, words.piece);
  return {
    side: side.name("side", SIDES),
    within: within?.number([1, MOST.distance]) ?? null,
    tests: limited(fields.get("if"), MOST.conditions, (item) => readFacts(words, facts, item, false)),
  };
}

function readThrow(written: Written): Throw {
  const fields = written.hasFields
    ? written.fields("field", ["dice", "at-least", "at-most"])
    : new Map([["dice", written]]);
  const dice = fields.get("dice") ?? written.refuse('This needs the field "dice", such as 1d6.');
  const [, typed, faces] = /^(\d*)\s*d\s*(\d+)$/i.exec(dice.text()) ?? [];
  const [count, sides] = [Number(typed || 1), Number(faces)];
  if (!(count >= 1 && count <= MOST.dice && sides >= 2 && sides <= MOST.sides))
    dice.refuse(`This must be dice such as 1d6: up to ${MOST.dice} of them, with 2 to ${MOST.sides} sides.`);
  const least = fields.get("at-least")?.number([count, count * sides]) ?? null;
  return {
    count,
    sides,
    least,
    most: fields.get("at-most")?.number([least ?? count, count * sides]) ?? null,
  };
}

function readDeeds(
  words: Words,
  occasion: OccasionWords,
  written: Written,
  subject: string,
  isRolled: boolean,
): Deed[] {
  const effects = effectsOn(words, occasion);
  const known = Object.keys(effects);
  if (known.length === 0) written.refuse(`There is nothing to add to ${occasion.id}: leave this out.`);
  const noun = `effect in ${occasion.id} called`;
  const fields: Map<string, Written | null> = written.hasFields
    ? written.fields(noun, occasion.kind === "moment" ? [...known, "to"] : known)
    : new Map([[written.name(noun, known), null]]);
  const whom = fields.get("to");
  fields.delete("to");
  if (fields.size === 0) written.refuse(`This needs an effect: ${listed(known, "or")}.`);

  return [...fields].map(([effect, given]): Deed => {
    const { amount: range, roles } = must(effects[effect], "effect");
    const to =
      whom?.hasFields && roles.includes(subject)
        ? readGroup(words, whom, whom.fields("field", GROUP_FIELDS))
        : (whom?.name(`role for ${effect} called`, roles) ??
          (roles.includes(subject) ? subject : roles[0]) ??
          null);
    if (!range) {
      if (given && !given.flag()) given.refuse("Leave out an effect that is not wanted.");
      return { effect, amount: null, to };
    }
    if (!given) return written.refuse(`This needs an amount, as in "${effect}: 1".`);
    if (!matchName(String(given.value), ["roll"])) return { effect, amount: given.number(range), to };
    return isRolled ? { effect, amount: "roll", to } : given.refuse("The rule has no roll.");
  });
}
