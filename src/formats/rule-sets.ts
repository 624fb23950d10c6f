import * as z from "zod";
import { quoted } from "../engine/content/loose.ts";
import { longText, parseWithin, shortText } from "../engine/content/schemas.ts";
import type { Game } from "../engine/contract/game.ts";
import { InputError } from "../engine/errors.ts";
import { isFields } from "../engine/plain-data.ts";
import type { Rule, RuleInfo } from "../engine/rule.ts";
import { checkChange, type RuleChange } from "../engine/rule-choices.ts";
import { inPlaceSchema, OWN_RULES, withRules } from "./own-rules.ts";
import type { Path } from "./reading/data.ts";

export interface RuleSet {
  name: string;
  summary: string;
  /** From everything on, at its defaults. */
  changes: RuleChange[];
  /** The declarative rules that are written in it. */
  own: Rule[];
}

const setting = z.union([z.number(), z.boolean(), z.string()]);

const ownRule = z.object({
  name: z.string(),
  summary: z.string(),
  definition: z.record(z.string(), z.unknown()).optional(),
  plugin: z.string().optional(),
});

/** Resolved rules, as a saved game or a campaign holds them. */
export const ruleChoices = z.record(
  z.string(),
  z.object({ on: z.boolean(), settings: z.record(z.string(), setting), own: ownRule.optional() }),
);

export function ruleSetSchema(game: Game): z.ZodType<RuleSet> {
  return z
    .strictObject({
      name: shortText,
      summary: longText.default(""),
      rules: z.record(z.string(), z.unknown()).default({}),
      [OWN_RULES]: inPlaceSchema(game),
    })
    .transform(({ name, summary, rules, [OWN_RULES]: own }, context) => {
      const schema = z.object({ rules: changesSchema(withRules(game, own).rules) });
      return {
        name,
        summary,
        own,
        changes: [...turningOn(own), ...(parseWithin(context, schema, { rules }).rules ?? [])],
      };
    });
}

export function turningOn(rules: readonly RuleInfo[]): RuleChange[] {
  return rules.map(({ id }) => ({ rule: id, value: true }));
}

/** Reads `{morale: off, leadership: {edition: 2014}}`. */
export function changesSchema(rules: readonly RuleInfo[]): z.ZodType<RuleChange[]> {
  return z.record(z.string(), z.unknown()).transform((written, context) => {
    function read(path: Path, change: Omit<RuleChange, "value">, value: unknown): RuleChange[] {
      try {
        if (typeof value === "object") {
          throw new InputError(
            `This must be on, off or a setting's value, not ${value ? quoted(value) : "empty"}.`,
          );
        }
        return [checkChange(rules, { ...change, value: String(value) })];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        context.addIssue({ code: "custom", path: [...path], message: error.message });
        return [];
      }
    }
    return Object.entries(written).flatMap(([rule, value]) => {
      if (!isFields(value)) return read([rule], { rule }, value);
      return Object.entries(value).flatMap(([setting, each]) =>
        read([rule, setting], { rule, setting }, each),
      );
    });
  });
}
