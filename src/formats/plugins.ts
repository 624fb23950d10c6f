/** The only place where a user's code is run. Its files come from `--plugin`, and from nowhere else. */
import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import * as z from "zod";
import { oneOf } from "../engine/content/schemas.ts";
import type { Game } from "../engine/contract/game.ts";
import { InputError } from "../engine/errors.ts";
import { formOf } from "../engine/own/own-rules.ts";
import { GAME_IDS, loadGame } from "../games/index.ts";
import { blaming, FileError, onDisk } from "./reading/files.ts";
import { readData } from "./reading/read.ts";

/** Node hands this on to every thread that starts later, so that workers need not be told. */
const FILES = "houserules/plugins";

interface Exported {
  file: string;
  game: string;
  rule: unknown;
}

/** Call it before any game is loaded. Whatever is wrong with a plugin comes out here. */
export async function usePlugins(files: readonly string[]): Promise<void> {
  setEnvironmentData(FILES, [...new Set(files.map((file) => resolve(file)))]);
  for (const { game } of await exportedRules()) await loadWithPlugins(game);
}

const games = new Map<string, Promise<Game>>();

/** A game with the plugins' rules among its own. */
export async function loadWithPlugins(typed: string): Promise<Game> {
  const game = await loadGame(typed);
  if (!getEnvironmentData(FILES)) return game;
  const whole = games.get(game.id) ?? withPlugins(game);
  games.set(game.id, whole);
  return whole;
}

async function withPlugins(game: Game): Promise<Game> {
  const { pluginRuleSchema } = await import("../engine/own/plugin-rule.ts");
  const rules = [...game.rules];
  for (const { file, rule: exported } of (await exportedRules()).filter((each) => each.game === game.id)) {
    blaming(file, () => {
      const rule = readData(exported, pluginRuleSchema(formOf(game), basename(file)));
      if (rules.some(({ id }) => id === rule.id))
        throw new InputError(`${game.name} already has a rule "${rule.id}". Give this one another name.`);
      rules.push(rule);
    });
  }
  return { ...game, rules };
}

async function exportedRules(): Promise<Exported[]> {
  const all: Exported[] = [];
  for (const file of (getEnvironmentData(FILES) as string[] | undefined) ?? []) {
    const rules = [await defaultExportOf(file)].flat();
    if (rules.length === 0 || rules.some((rule) => typeof rule !== "object" || rule === null))
      throw new FileError(file, undefined, "Its default export must be a houseRule(), or a list of them.");
    for (const rule of rules) {
      const { game } = blaming(file, () => readData(rule, z.object({ game: oneOf("game", GAME_IDS) })));
      all.push({ file, game, rule });
    }
  }
  return all;
}

const ADVICE: Record<string, string> = {
  ERR_UNKNOWN_FILE_EXTENSION: "A plugin is JavaScript: compile TypeScript first.",
  ERR_MODULE_NOT_FOUND: "Install what it imports in its own folder, with npm install.",
};

async function defaultExportOf(file: string): Promise<unknown> {
  if (onDisk(file, () => statSync(file)).isDirectory())
    throw new FileError(file, undefined, "This is a folder, not a plugin.");
  try {
    return (await import(/* @vite-ignore */ pathToFileURL(file).href)).default;
  } catch (error) {
    const { code = "", message = String(error) } = (error ?? {}) as NodeJS.ErrnoException;
    const advice = /import statement|token 'export'/.test(message)
      ? "Give its name the ending .mjs."
      : ADVICE[code];
    throw new FileError(
      file,
      undefined,
      `This plugin cannot be loaded: ${message.replace(/\.?$/, ".")} ${advice ?? ""}`.trim(),
    );
  }
}
