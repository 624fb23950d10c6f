/** Makes a rule from what a plugin exports. The plugin sees the game only through its form, as a declarative rule does. */

import * as z from "zod";
import { longText, shortText } from "../content/schemas.ts";
import { InputError, must } from "../errors.ts";
import { slug } from "../names.ts";
import { clamp } from "../numbers.ts";
import type { Procedure } from "../procedure.ts";
import { type Hook, ownRuleInfo, type Rule } from "../rule.ts";
import { type Setting, type SettingValue, setting } from "../settings.ts";
import type { Table } from "../table.ts";
import { momentHook, type Scene } from "./acting.ts";
import { hookResult } from "./arithmetic.ts";
import type { Cast, Form, Occasion } from "./form.ts";
import type { Happening } from "./plugin-api.ts";
import { PluginView } from "./plugin-view.ts";
import { pieceRoles } from "./words.ts";

type Code = (now: object, table: object) => unknown;

const code = z.custom<Code>((value) => typeof value === "function", "This must be a function.");
const label = shortText;
const settingSpec = z.union([
  z
    .strictObject({ label, default: z.int(), min: z.int(), max: z.int() })
    .refine(
      ({ default: usual, min, max }) => usual >= min && usual <= max,
      "The default must be from min to max.",
    )
    .transform(({ label, default: usual, ...range }): Setting => setting.number(label, usual, range)),
  z.strictObject({ label, default: z.boolean() }).transform((flag): Setting => ({ type: "flag", ...flag })),
  z
    .strictObject({ label, default: shortText, choices: z.array(shortText) })
    .refine((choice) => choice.choices.includes(choice.default), "The default must be one of the choices.")
    .transform((choice): Setting => ({ type: "choice", ...choice })),
]);

export function pluginRuleSchema(form: Form, plugin: string): z.ZodType<Rule> {
  const hooks = form.occasions.map(({ id, offer }) => [
    id,
    (offer ? z.strictObject({ offered: code, resolve: code }) : code).optional(),
  ]);
  return z
    .strictObject({
      game: z.string(),
      name: shortText.refine((name) => slug(name) !== "", "A name needs a letter or a digit."),
      summary: longText,
      settings: z.record(z.string().regex(/^[\w-]+$/), settingSpec).default({}),
      when: z.strictObject(Object.fromEntries(hooks)),
    })
    .transform(({ name, summary, settings, when }) => {
      const rule = { id: slug(name), name };
      return {
        ...ownRuleInfo(rule.id, { name, summary, plugin }),
        settings,
        hooks: (chosen) =>
          form.occasions.flatMap((occasion) =>
            when[occasion.id]
              ? hookOf({ form, rule, plugin, occasion, settings: chosen }, when[occasion.id])
              : [],
          ),
      };
    });
}

interface Placement extends Pick<Scene, "form" | "rule"> {
  plugin: string;
  occasion: Occasion;
  settings: Record<string, SettingValue>;
}

function hookOf({ form, rule, plugin, occasion, settings }: Placement, given: unknown): Hook {
  const first = must(pieceRoles(form, occasion)[0], "piece");
  const viewOf = (table: Table, cast: Cast): PluginView =>
    new PluginView({ form, rule, table, cast, subject: cast[first] }, occasion, settings);

  function fault(cause: unknown): InputError {
    const problem = cause instanceof Error ? cause.message : String(cause);
    return new InputError(`${plugin}: ${rule.name} broke down in "${occasion.id}": ${problem}`, { cause });
  }

  /** Undefined where the plugin has nothing to say. */
  function consult(run: Code, table: Table, cast: Cast): number | true | undefined {
    if (cast[first] === undefined) return undefined;
    try {
      const view = viewOf(table, cast);
      const answer = run(view.now, view.seen) ?? false;
      if (typeof answer === "boolean" && (!answer || occasion.kind !== "value")) return answer || undefined;
      if (Number.isFinite(answer)) return answer as number;
      throw new Error(
        `It gave ${String(answer)}, where ${occasion.kind === "value" ? "a number" : "an answer"} is wanted.`,
      );
    } catch (error) {
      throw fault(error);
    }
  }

  function answerAt(table: Table, context: Cast): number | true | undefined {
    for (const cast of occasion.casts(table, context)) {
      const answer = consult(given as Code, table, cast);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  if (occasion.kind === "value") {
    return occasion.hook((table, context, _self, value) => {
      const wanted = answerAt(table, { ...context, value });
      return wanted === undefined
        ? wanted
        : hookResult("add", value, value + Math.round(Number(wanted) - value), occasion.range);
    }, "add");
  }
  if (occasion.kind === "knack") {
    const [least, most] = Object.values(occasion.effects)[0]?.amount ?? [1, 1];
    return occasion.hook((table, context) => {
      const amount = Math.round(Number(answerAt(table, context) ?? 0));
      if (amount <= 0) return undefined;
      return occasion.grant?.({
        rule: rule.id,
        name: rule.name,
        amount: clamp(amount, least, most),
      });
    });
  }

  const { offered, resolve } = occasion.offer
    ? (given as Record<string, Code>)
    : { offered: undefined, resolve: given as Code };
  return momentHook(occasion, rule, (table, cast) => {
    if (cast[first] === undefined || (offered && !consult(offered, table, cast))) return undefined;
    return {
      isOptional: true,
      worth: () => 1,
      *act(): Procedure {
        try {
          const view = viewOf(table, cast);
          const procedure = resolve?.(view.now, view.acting) as Happening | Promise<unknown> | undefined;
          if (procedure instanceof Promise)
            throw new Error("A rule cannot be async: make it a generator function.");
          if (procedure) yield* view.checked(procedure);
          view.checkAllWasStarted();
        } catch (error) {
          throw fault(error);
        }
      },
    };
  });
}
