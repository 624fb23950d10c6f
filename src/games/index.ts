import { must } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { requireName } from "../engine/names.ts";

/** The only list of games. Each loads when it is first wanted. */
const GAMES: Record<string, () => Promise<Game>> = {
  heroclix: async () => (await import("./heroclix/game.ts")).heroclix,
  horrorclix: async () => (await import("./horrorclix/game.ts")).horrorclix,
  brikwars: async () => (await import("./brikwars/game.ts")).brikwars,
  dungeons: async () => (await import("./dungeons/game.ts")).dungeons,
  "wizard-kings": async () => (await import("./wizard-kings/game.ts")).wizardKings,
};

export const GAME_IDS = Object.keys(GAMES);

export function loadGame(typed: string): Promise<Game> {
  return must(GAMES[requireName("game", typed, GAME_IDS)], "game")();
}
