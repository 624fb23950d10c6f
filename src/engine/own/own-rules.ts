/**
 * Players' own rules among a game's. A declarative rule travels in the rule choices, and a figure's power in the
 * set-up, so that whatever has those two can play the game. A plugin's rule leaves only its name there.
 */
import { Misreading } from "../content/problems.ts";
import { InputError } from "../errors.ts";
import { slug } from "../names.ts";
import { ownRuleInfo, type Rule, type RuleInfo } from "../rule.ts";
import type { RuleChoices } from "../rule-choices.ts";
import { Rulebook } from "../rulebook.ts";
import { listed } from "../sentence.ts";
import { hooksOf } from "./compiling.ts";
import { type Definition, writeDefinition } from "./definition.ts";
import type { Form, WrittenPower } from "./form.ts";
import { readDefinition } from "./reading.ts";
import { summaryOf } from "./wording.ts";
import type { Words } from "./words.ts";

/** As much of a game as players' rules need. */
interface Rules {
  name: string;
  rules: readonly Rule[];
  form?: Form;
}

export function formOf({ form, name }: Pick<Rules, "name" | "form">): Form {
  if (!form) throw new InputError(`${name} takes no rules of your own.`);
  return form;
}

/** A declarative rule, for a game's list. Its hooks are made from the rule choices, when it comes to be played. */
export function listedRule(words: Words, definition: Definition, id = slug(definition.name)): Rule {
  const summary = summaryOf(words, definition, "rule");
  const info = ownRuleInfo(id, { name: definition.name, summary, definition: writeDefinition(definition) });
  return { ...info, hooks: () => [] };
}

/** Why a game with these rules cannot be played here, if it cannot. */
export function missingPlugins({ rules }: Pick<Rules, "rules">, choices: RuleChoices): string | undefined {
  const missing: Array<{ name: string; plugin?: string }> = [];
  // It is asked for every snapshot, and so makes nothing for the rules that are ours.
  for (const id in choices) {
    const own = choices[id]?.own;
    if (own?.plugin && choices[id]?.on && !rules.some((rule) => rule.id === id && rule.own?.plugin))
      missing.push(own);
  }
  if (missing.length === 0) return undefined;
  const flags = [...new Set(missing.map(({ plugin }) => `--plugin ${plugin}`))].join(" ");
  const names = listed(missing.map(({ name }) => name));
  return `This game is played with ${names}, from a plugin that is not loaded. To play it, start Houserules with ${flags}.`;
}

/** For reckonings that are no part of play, and may be made where plugins never load, as in the browser. */
export function withoutPlugins(choices: RuleChoices): RuleChoices {
  return Object.fromEntries(Object.entries(choices).filter(([, { own }]) => !own?.plugin));
}

function read(game: Rules, written: unknown, as: "rule" | "power", name: string): Definition {
  try {
    return readDefinition(formOf(game), written, as);
  } catch (error) {
    if (!(error instanceof Misreading)) throw error;
    throw new InputError(`The ${as} "${name}" cannot be played. ${error.path.join(".")}: ${error.message}`);
  }
}

interface Power {
  id: string;
  name: string;
  /** Every place where a figure has it. */
  written: ReadonlySet<WrittenPower>;
}

/** The powers that the figures of one set-up have of their own. The same power on several is one rule. */
function powersIn(game: Rules, content: unknown, choices: RuleChoices): Power[] {
  const alike = new Map<string, Set<WrittenPower>>();
  for (const power of game.form?.pieces.powersIn(content).flatMap((powers) => powers ?? []) ?? []) {
    const text = JSON.stringify(power);
    alike.set(text, (alike.get(text) ?? new Set()).add(power));
  }
  if (alike.size === 0) return [];
  // Not the game's list of players' rules, which can differ from one machine to another.
  const taken = new Set([...game.rules.flatMap(({ id, own }) => (own ? [] : id)), ...Object.keys(choices)]);
  return [...alike.values()].map((written) => {
    const name = [...written][0]?.name ?? "";
    let id = slug(name);
    for (let copy = 2; taken.has(id); copy++) id = `${slug(name)}-${copy}`;
    taken.add(id);
    return { id, name, written };
  });
}

/** The name of each of the players' own rules and powers, by id. No definition is read, so old games can be shown. */
export function ownNames(game: Rules, content: unknown, choices: RuleChoices): Map<string, string> {
  const rules = Object.entries(choices).flatMap(([id, { own }]) => (own ? { id, name: own.name } : []));
  return new Map([...rules, ...powersIn(game, content, choices)].map(({ id, name }) => [id, name]));
}

export function powerRules(game: Rules, content: unknown, choices: RuleChoices): Rule[] {
  return powersIn(game, content, choices).map(({ id, name, written }) => {
    const definition = read(game, [...written][0], "power", name);
    const summary = summaryOf(formOf(game), definition, "power");
    const info: RuleInfo = ownRuleInfo(id, { name, summary });
    return {
      ...info,
      kind: "fixed",
      section: "Figures' own powers",
      hooks: () => hooksOf(formOf(game), definition, { id, summary, written }),
    };
  });
}

function madeRules(game: Rules, content: unknown, choices: RuleChoices): Rule[] {
  const missing = missingPlugins(game, choices);
  if (missing) throw new InputError(missing);
  const declared = Object.entries(choices).flatMap(([id, { on, own }]): Rule[] => {
    if (!on || !own?.definition) return [];
    const definition = read(game, own.definition, "rule", own.name);
    return [
      {
        ...ownRuleInfo(id, own),
        hooks: () => hooksOf(formOf(game), definition, { id, summary: own.summary }),
      },
    ];
  });
  return [...declared, ...powerRules(game, content, choices)];
}

const wholeBooks = new WeakMap<Rulebook, { content: unknown; whole: Rulebook }>();

function bookWith(
  game: Rules,
  made: readonly Rule[],
  choices: RuleChoices,
  adapt: (rule: Rule) => Rule,
): Rulebook {
  const others = game.rules.filter((rule) => !made.some(({ id }) => id === rule.id));
  return new Rulebook([...others, ...made].map(adapt), choices);
}

/** Every rule in play, each passed through `adapt`. */
export function wholeRulebook(
  game: Rules,
  content: unknown,
  choices: RuleChoices,
  adapt: (rule: Rule) => Rule,
): Rulebook {
  const whole = bookWith(game, madeRules(game, content, choices), choices, adapt);
  wholeBooks.set(whole, { content, whole });
  return whole;
}

/** The rulebook with the players' own rules and powers added: most often, the same one. */
export function completed(game: Rules, content: unknown, book: Rulebook): Rulebook {
  const known = wholeBooks.get(book);
  if (known && known.content === content) return known.whole;
  const made = madeRules(game, content, book.choices);
  const whole = made.length === 0 ? book : bookWith(game, made, book.choices, (rule) => rule);
  wholeBooks.set(book, { content, whole });
  if (whole !== book) wholeBooks.set(whole, { content, whole });
  return whole;
}
