import type { Form } from "../engine/own/form.ts";
import { effectText } from "../engine/own/wording.ts";
import { type EffectWords, effectsOn, type FactWords } from "../engine/own/words.ts";
import { capitalised } from "../engine/sentence.ts";
import { styled, type Terminal } from "./terminal.ts";

/** Every word that a declarative rule or a plugin can use in one game. */
export function printForm(terminal: Terminal, form: Form): void {
  const printFacts = (facts: Record<string, FactWords>): void => {
    for (const [id, fact] of Object.entries(facts)) terminal.paragraph(4, `if ${id}: ${factText(fact)}`);
  };
  terminal.line(styled("bold", "Occasions"));
  for (const occasion of form.occasions) {
    const { id, kind, roles, facts, range } = occasion;
    const bounds = kind === "value" ? `, ${range.join(" to ")}` : "";
    terminal.line(
      "  ",
      styled("cyan", id),
      `  ${capitalised(effectText(occasion, "", "N"))}  `,
      styled("dim", `(${kind}${bounds})`),
    );
    const cast = Object.entries(roles).map(([role, kind]) => (role === kind ? role : `${role} (${kind})`));
    terminal.paragraph(6, `if: ${[...cast, ...Object.keys(facts)].join(", ")}`);
    const effects = Object.keys(effectsOn(form, occasion));
    if (effects.length > 0) terminal.paragraph(6, `do: ${effects.join(", ")}`);
  }
  for (const [kind, { facts, effects }] of Object.entries(form.kinds)) {
    terminal.line();
    terminal.line(styled("bold", capitalised(kind)));
    printFacts(facts);
    for (const [id, effect] of Object.entries(effects))
      terminal.paragraph(4, `do ${id}: ${effectLine(effect)}`);
  }
  terminal.line();
  terminal.line(styled("bold", "The situation"));
  printFacts(Object.assign({}, ...form.occasions.map(({ facts }) => facts)));
}

function factText({ type, label, choices }: FactWords): string {
  const among = choices ? `: ${Object.keys(choices).join(", ")}` : " (any text)";
  if (type === "flag") return `it is ${label} (yes or no)`;
  if (type === "list") return `it has ${label || "the power"}${among}`;
  return `the ${label.replace(/,$/, "")}${type === "number" ? " (a number)" : among}`;
}

function effectLine(effect: EffectWords): string {
  return effectText(effect, "it", "N") + (effect.amount ? ` (${effect.amount.join(" to ")})` : "");
}
