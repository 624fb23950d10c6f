import type { Game, GameTitle } from "../engine/contract/game.ts";
import { must } from "../engine/errors.ts";
import { requireName } from "../engine/names.ts";
import { title as brikwars } from "./brikwars/title.ts";
import { title as dungeons } from "./dungeons/title.ts";
import { title as heroclix } from "./heroclix/title.ts";
import { title as horrorclix } from "./horrorclix/title.ts";
import { title as wizardKings } from "./wizard-kings/title.ts";

/** The only list of games. Each one's rules load when they are first wanted. */
export const GAMES: ReadonlyArray<GameTitle & { load(): Promise<Game> }> = [
  { ...heroclix, load: async () => (await import("./heroclix/game.ts")).heroclix },
  { ...horrorclix, load: async () => (await import("./horrorclix/game.ts")).horrorclix },
  { ...dungeons, load: async () => (await import("./dungeons/game.ts")).dungeons },
  { ...brikwars, load: async () => (await import("./brikwars/game.ts")).brikwars },
  { ...wizardKings, load: async () => (await import("./wizard-kings/game.ts")).wizardKings },
];

export const GAME_IDS = GAMES.map(({ id }) => id);

export function loadGame(typed: string): Promise<Game> {
  return must(GAMES[GAME_IDS.indexOf(requireName("game", typed, GAME_IDS))], "game").load();
}
