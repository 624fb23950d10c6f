import { must } from "../../engine/errors.ts";
import { formOf } from "../../engine/own/own-rules.ts";
import { wordsOf } from "../../engine/own/words.ts";
import type { RuleInfo } from "../../engine/rule.ts";
import type { RuleChoices } from "../../engine/rule-choices.ts";
import type { Setting } from "../../engine/settings.ts";
import { settingText } from "../../engine/settings.ts";
import { type RuleOptions, readRules } from "../arguments.ts";
import { type Context, EXIT, type OutputOptions } from "../context.ts";
import { printForm } from "../form-listing.ts";
import { styled, type Terminal } from "../terminal.ts";

export async function rules(
  context: Context,
  game: string,
  options: OutputOptions & RuleOptions & { form?: boolean },
): Promise<number> {
  const { terminal, libraries } = context;
  const library = await libraries.open(game);
  if (options.form) {
    const form = formOf(library.game);
    if (options.json) terminal.json(wordsOf(form));
    else printForm(terminal, form);
    return EXIT.success;
  }
  const choices = await readRules(context, library, options);
  const all = library.game.rules;
  if (options.json) {
    terminal.json(
      all.map(({ id, name, kind, summary }) => ({
        id,
        name,
        kind,
        summary,
        on: choices[id]?.on,
        settings: choices[id]?.settings,
      })),
    );
    return EXIT.success;
  }
  for (const [at, section] of [...new Set(all.map((rule) => rule.section))].entries()) {
    if (at > 0) terminal.line();
    terminal.line(styled("bold", section));
    for (const rule of all.filter((each) => each.section === section)) printRule(terminal, rule, choices);
  }
  return EXIT.success;
}

function printRule(
  terminal: Terminal,
  { id, name, kind, summary, settings }: RuleInfo,
  choices: RuleChoices,
): void {
  const choice = must(choices[id], "rule choice");
  const status = kind === "fixed" ? kind : `${kind}, ${settingText(choice.on)}`;
  terminal.line("  ", styled("cyan", id), `  ${name}  `, styled(choice.on ? "dim" : "yellow", `(${status})`));
  terminal.paragraph(6, summary);
  for (const [setting, spec] of Object.entries(settings)) {
    const change = `${id}.${setting}=${settingText(choice.settings[setting] ?? spec.default)}`;
    terminal.line("      ", styled("green", change), `  ${spec.label} `, styled("dim", `(${rangeOf(spec)})`));
  }
}

function rangeOf(spec: Setting): string {
  switch (spec.type) {
    case "number":
      return `${spec.min} to ${spec.max}`;
    case "flag":
      return "on or off";
    case "choice":
      return spec.choices.join(" or ");
    case "text":
      return "any text";
  }
}
