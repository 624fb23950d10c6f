import { existsSync, statSync } from "node:fs";
import type { Setup } from "../engine/contract/game.ts";
import { InputError } from "../engine/errors.ts";
import { matchName } from "../engine/names.ts";
import type { RuleChange, RuleChoices } from "../engine/rule-choices.ts";
import { checkChange, parseChange } from "../engine/rule-choices.ts";
import { readGameFile } from "../formats/libraries.ts";
import type { Library } from "../formats/library.ts";
import { forPlayers } from "../formats/library.ts";
import { FileError } from "../formats/reading/files.ts";
import { readSource } from "../formats/reading/read.ts";
import { readYaml } from "../formats/reading/yaml/parse.ts";
import type { RuleSet } from "../formats/rule-sets.ts";
import { ruleSetSchema } from "../formats/rule-sets.ts";
import type { Force } from "../formats/saves/force-file.ts";
import { forceOnShelf, readForce } from "../formats/saves/force-file.ts";
import type { Context } from "./context.ts";
import { styled } from "./terminal.ts";

export interface RuleOptions {
  rules?: string;
  set?: string[];
}

/** Runs `work`, and blames an option for any InputError that names no file. */
export function inOption<T>(option: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof FileError) throw error;
    throw new InputError(`${option}: ${error.message}`);
  }
}

interface OpenScenario {
  library: Library;
  setup: Setup;
}

/** GAME, GAME/SCENARIO or a scenario file, with all its seats unless `players` says how many. */
export async function readTable(context: Context, typed: string, players?: number): Promise<OpenScenario> {
  const { library, setup } = await openScenario(context, typed);
  return { library, setup: inOption("--players", () => forPlayers(setup, players)) };
}

async function openScenario({ libraries }: Context, typed: string): Promise<OpenScenario> {
  const [game = "", ...rest] = typed.split("/");
  const isShipped = rest.length === 0 && matchName(game, libraries.ids) !== undefined;
  if (!isShipped && (meansFile(typed) || rest.length > 1)) {
    const { library, source } = await readGameFile(typed, libraries);
    return { library, setup: library.readScenario(source) };
  }
  const library = await libraries.open(game);
  return { library, setup: library.scenario(rest[0] || undefined) };
}

export function meansFile(typed: string): boolean {
  return /^[./]|\\|\.\w+$/.test(typed) || (existsSync(typed) && !statSync(typed).isDirectory());
}

export async function readRuleSet(
  { libraries }: Context,
  library: Library,
  typed: string,
  option = "--rules",
): Promise<RuleSet> {
  const isShipped = !/[./\\]/.test(typed) && matchName(typed, library.ruleSetIds()) !== undefined;
  if (isShipped || !(meansFile(typed) || typed.includes("/")))
    return inOption(option, () => library.ruleSet(typed));
  const { library: own, source } = await readGameFile(typed, libraries);
  if (own.game.id !== library.game.id) {
    throw new FileError(
      typed,
      source.lineOf(["game"]),
      `These rules are for ${own.game.name}, not ${library.game.name}.`,
    );
  }
  return readSource(source, ruleSetSchema(library.game));
}

/** A force file, or the id or name of a saved or ready-made force. */
export function forceNamed(library: Library, typed: string): Force {
  return meansFile(typed) ? readForce(library, readYaml(typed)) : forceOnShelf(library, typed);
}

export function readChanges({ game }: Library, typed: readonly string[]): RuleChange[] {
  return typed.map((text) => inOption("--set", () => checkChange(game.rules, parseChange(text))));
}

/** The rules that `--rules` and `--set` ask for. Without `--rules`, they start from the set `fallback`. */
export async function readRules(
  context: Context,
  library: Library,
  { rules, set = [] }: RuleOptions,
  fallback?: string,
): Promise<RuleChoices> {
  const base = rules === undefined ? fallback : await readRuleSet(context, library, rules);
  const { choices, notices } = library.rules(base, readChanges(library, set));
  showNotices(context, notices);
  return choices;
}

export function showNotices({ terminal }: Context, notices: Iterable<string>): void {
  for (const notice of notices) terminal.aside(styled("yellow", "note: "), notice);
}
