import { InputError } from "../../engine/errors.ts";
import { listed } from "../../engine/sentence.ts";
import { type RuleOptions, readRules } from "../arguments.ts";
import { type Context, EXIT, type OutputOptions } from "../context.ts";
import { forceNamed } from "../force-argument.ts";
import { styled } from "../terminal.ts";

interface RosterOptions extends OutputOptions, RuleOptions {
  budget?: number;
}

export async function roster(context: Context, file: string, options: RosterOptions): Promise<number> {
  const { terminal, libraries } = context;
  const { library, force, warnings: read } = await forceNamed(file, libraries);
  const { game } = library;
  if (!game.appraise) throw new InputError(`${game.name} has no prices for its forces.`);
  const appraisal = game.appraise(force, await readRules(context, library, options), options.budget);
  const { cost, unit, budget, problems, items, themes } = appraisal;
  const warnings = [...read, ...appraisal.warnings];
  const legal = problems.length === 0;

  if (options.json) {
    terminal.json({ legal, cost, problems, warnings, budget, items, themes });
  } else {
    terminal.line(styled("bold", force.name));
    terminal.table(items.map((item) => [item.name, `${item.cost} ${unit}`]));
    for (const { name, kind, gives } of themes ?? [])
      terminal.line(
        styled("cyan", "theme: "),
        `${name} (${kind}) gives ${listed(gives) || "nothing under these rules"}.`,
      );
    for (const warning of warnings) terminal.line(styled("yellow", "warning: "), warning);
    for (const problem of problems) terminal.line(styled("red", "problem: "), problem);
    const total = `${cost}${budget === null ? "" : ` of ${budget}`} ${unit}: `;
    terminal.line(total, legal ? styled("green", "legal") : styled("red", "not legal"));
  }
  return legal ? EXIT.success : EXIT.checkFailed;
}
