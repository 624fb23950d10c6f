/** Declarative rules in files: on the shelf, in place in a rule set or a case, and as a figure's powers. */

import * as z from "zod";
import { Misreading } from "../engine/content/problems.ts";
import type { Shelf } from "../engine/content/shelf.ts";
import type { Game } from "../engine/contract/game.ts";
import { InputError } from "../engine/errors.ts";
import { indexOfRepeat } from "../engine/lists.ts";
import { slug } from "../engine/names.ts";
import type { Definition } from "../engine/own/definition.ts";
import { formOf, listedRule } from "../engine/own/own-rules.ts";
import { OWN_POWERS } from "../engine/own/powers.ts";
import { readDefinition } from "../engine/own/reading.ts";
import { isFields } from "../engine/plain-data.ts";
import type { Rule } from "../engine/rule.ts";
import { type Path, valueAt } from "./reading/data.ts";

export const RULES = "rules";
export const OWN_RULES = "own-rules";
export const MOST_IN_PLACE = 100;

function readInto(
  context: Pick<z.RefinementCtx, "addIssue">,
  read: () => Definition,
  within: Path = [],
  preface = "",
): Definition | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const path = [...within, ...(error instanceof Misreading ? error.path : [])];
    context.addIssue({ code: "custom", path, message: preface + error.message });
    return undefined;
  }
}

export function definitionSchema(game: Game): z.ZodType<Definition> {
  return z.unknown().transform((written, context) => {
    const definition = readInto(context, () => readDefinition(formOf(game), written, "rule"));
    if (definition && game.rules.some(({ id, own }) => id === slug(definition.name) && !own?.definition))
      context.addIssue({
        code: "custom",
        path: ["name"],
        message: `${game.name} already has a rule of this name.`,
      });
    return definition ?? z.NEVER;
  });
}

export function inPlaceSchema(game: Game): z.ZodType<Rule[]> {
  return z
    .array(definitionSchema(game))
    .max(MOST_IN_PLACE)
    .default([])
    .transform((definitions, context) => {
      const rules = definitions.map((definition) => listedRule(formOf(game), definition));
      const twin = indexOfRepeat(rules.map(({ id }) => id));
      if (twin >= 0)
        context.addIssue({ code: "custom", path: [twin, "name"], message: "Another rule has this name." });
      return rules;
    });
}

/** The game with more declarative rules, which take the place of any of the same id. */
export function withRules(game: Game, added: readonly Rule[]): Game {
  if (added.length === 0) return game;
  const others = game.rules.filter((rule) => !added.some(({ id }) => id === rule.id));
  return { ...game, rules: [...others, ...added] };
}

/** Those on the shelf, and those written in these rule sets. One that no longer reads is left out, to be mended. */
export function shelvedRules(
  game: Game,
  shelf: Shelf,
  ruleSets: { kind: string; ids: readonly string[] },
): Rule[] {
  if (!game.form) return [];
  const inSets = z.object({ [OWN_RULES]: inPlaceSchema(game) });
  const readers = [
    ...shelf
      .ids(RULES)
      .map((id) => () => [listedRule(formOf(game), shelf.read(RULES, id, definitionSchema(game)), id)]),
    ...ruleSets.ids.map((id) => () => shelf.read(ruleSets.kind, id, inSets)[OWN_RULES]),
  ];
  const rules = readers.flatMap((read) => {
    try {
      return read();
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  return rules.filter((rule) => [...game.rules, ...rules].find(({ id }) => id === rule.id) === rule);
}

/** Figures' own schemas know nothing of the form, which is built on them. This checks every power in what they read. */
export function checkingPowers<T>(game: Game, schema: z.ZodType<T>): z.ZodType<T> {
  const { form } = game;
  if (!form) return schema;
  function check(data: unknown, path: Path, context: z.RefinementCtx): void {
    for (const [key, value] of Object.entries(data as object)) {
      if (typeof value !== "object" || value === null || form?.foreign.includes(key)) continue;
      const place = [...path, isFields(data) ? key : Number(key)];
      if (key !== OWN_POWERS) check(value, place, context);
      else
        for (const [at, power] of Object.entries(value))
          readInto(
            context,
            () => readDefinition(formOf(game), power, "power"),
            [...place, Number(at)],
            `In the power "${valueAt(power, ["name"])}": `,
          );
    }
  }
  return schema.superRefine((data, context) => check(data, [], context));
}
