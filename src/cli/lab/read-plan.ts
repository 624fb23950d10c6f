import { randomInt } from "node:crypto";
import { BOT_IDS } from "../../bots/bots.ts";
import { InputError } from "../../engine/errors.ts";
import { matchName, requireName } from "../../engine/names.ts";
import { checkChange, parseChange } from "../../engine/rule-choices.ts";
import type { Library } from "../../formats/library.ts";
import type { Force } from "../../formats/saves/force-file.ts";
import { type Plan, SEEDS, type Variation, withForces } from "../../lab/plan.ts";
import { forceNamed, inOption, type RuleOptions, readChanges, readRuleSet, readTable } from "../arguments.ts";
import type { Context } from "../context.ts";

export interface PlanOptions extends RuleOptions {
  games: number;
  players?: number;
  bots: string;
  iterations?: number;
  seed?: number;
  vary?: string[];
  eachOff?: boolean;
  forces?: string;
  rotate?: boolean;
}

export async function readPlan(
  context: Context,
  table: string,
  options: PlanOptions,
): Promise<{ library: Library; plan: Plan }> {
  const { library, setup } = await readTable(context, table, options.players);
  const { games, iterations, eachOff, rotate, seed = randomInt(SEEDS) } = options;
  const variations: Variation[] = [];
  for (const typed of options.vary ?? []) variations.push(...(await readVariations(context, library, typed)));
  const forces = (): Array<Force | null> =>
    listIn(options.forces ?? "").map((typed) => (typed ? forceNamed(library, typed) : null));
  return {
    library,
    plan: {
      setup: inOption("--forces", () => withForces(library, setup, forces())),
      ruleSet:
        options.rules === undefined
          ? library.ruleSet(setup.rules)
          : await readRuleSet(context, library, options.rules),
      changes: readChanges(library, options.set ?? []),
      bots: inOption("--bots", () => listIn(options.bots).map((name) => requireName("bot", name, BOT_IDS))),
      variations,
      games,
      iterations,
      eachOff,
      rotate,
      seed,
    },
  };
}

/** `RULE=off`, `RULE.SETTING=A,B`, `rules=A,B` or `force.SEAT=A,B`: a variation for each value. */
async function readVariations(context: Context, library: Library, typed: string): Promise<Variation[]> {
  const { rules } = library.game;
  const { rule, setting, value } = inOption("--vary", () => parseChange(typed));
  const values = listIn(String(value));
  if (matchName(rule, ["rules"])) {
    const sets = await Promise.all(values.map((each) => readRuleSet(context, library, each, "--vary")));
    return sets.map((set) => ({ kind: "rule-set", set }));
  }
  return inOption("--vary", (): Variation[] => {
    if (matchName(rule, ["force"])) {
      if (!/^\d+$/.test(setting ?? "0"))
        throw new InputError(`Write force.SEAT=FORCE, with a seat's number, not "${setting}".`);
      return values.map((each) => ({
        kind: "force",
        seat: Number(setting ?? 0),
        force: forceNamed(library, each),
      }));
    }
    const first = checkChange(rules, { rule, setting, value: values[0] ?? "" });
    // A text setting may itself be a list.
    const isText = rules.find(({ id }) => id === first.rule)?.settings[first.setting ?? ""]?.type === "text";
    return (isText ? [value] : values).map((each) => ({
      kind: "change",
      change: checkChange(rules, { ...first, value: each }),
    }));
  });
}

function listIn(typed: string): string[] {
  return typed.split(",").map((item) => item.trim());
}
