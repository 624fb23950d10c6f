import * as z from "zod";
import { oneOf } from "../engine/content/schemas.ts";
import { requireName } from "../engine/names.ts";
import { GAME_IDS, GAMES } from "../games/index.ts";
import { Library } from "./library.ts";
import { Listing } from "./listing.ts";
import { loadWithPlugins } from "./plugins.ts";
import { readSource } from "./reading/read.ts";
import { type FieldsSource, readVersioned, without } from "./reading/versioned.ts";

/** Where games come from. Whatever takes one of these can be tested with a game of its own. */
export interface Libraries {
  ids: readonly string[];
  /** Every game, with none of their rules loaded. */
  listings(): Listing[];
  open(typed: string): Promise<Library>;
}

const opened = new Map<string, Promise<Library>>();

export const SHIPPED: Libraries = {
  ids: GAME_IDS,
  listings: () => GAMES.map((title) => new Listing(title)),
  async open(typed) {
    const id = requireName("game", typed, GAME_IDS);
    const library = opened.get(id) ?? loadWithPlugins(id).then((game) => new Library(game));
    opened.set(id, library);
    return library;
  },
};

/** A YAML file that says which game it is for, with `version` and `game` checked and taken out. */
export async function readGameFile(
  file: string,
  libraries: Libraries,
): Promise<{ library: Library; source: FieldsSource }> {
  const source = readVersioned(file);
  const { game } = readSource(source, z.object({ game: oneOf("game", libraries.ids) }));
  return { library: await libraries.open(game), source: without(source, "game") };
}
