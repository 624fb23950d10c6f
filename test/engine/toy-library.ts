import { fileURLToPath } from "node:url";
import type { Game } from "../../src/engine/contract/game.ts";
import { requireName } from "../../src/engine/names.ts";
import type { Libraries } from "../../src/formats/libraries.ts";
import { Library } from "../../src/formats/library.ts";
import { toy } from "./toy.ts";

const CONTENT = fileURLToPath(new URL("toy-content", import.meta.url));

/** The same toy, with nothing hidden. */
export const openToy: Game = { ...toy, id: "open-toy", secrets: null };

export function toyLibraries(games: Game[] = [toy, openToy]): Libraries {
  const ids = games.map(({ id }) => id);
  return {
    ids,
    listings: () => games.map((game) => new Library(game, CONTENT)),
    open: async (id) => new Library(games[ids.indexOf(requireName("game", id, ids))], CONTENT),
  };
}
