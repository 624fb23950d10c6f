import * as z from "zod";
import { InputError } from "../engine/errors.ts";
import type { RuleInfo } from "../engine/rule.ts";
import { checkChange, type RuleChange } from "../engine/rule-choices.ts";
import { longText, shortText } from "../engine/shelf.ts";
import { isFields, type Path, quoted } from "./data.ts";

export interface RuleSet {
  name: string;
  summary: string;
  /** From everything on, at its defaults. */
  changes: RuleChange[];
}

const setting = z.union([z.number(), z.boolean(), z.string()]);

/** Resolved rules, as a saved game or a campaign holds them. */
export const ruleChoices = z.record(
  z.string(),
  z.object({ on: z.boolean(), settings: z.record(z.string(), setting) }),
);

export function ruleSetSchema(rules: readonly RuleInfo[]): z.ZodType<RuleSet> {
  return z
    .strictObject({ name: shortText, summary: longText.default(""), rules: changesSchema(rules).default([]) })
    .transform(({ name, summary, rules }) => ({ name, summary, changes: rules }));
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
