import type { Game } from "../../src/engine/contract/game.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";

/** The ids of the games that have one of a game's optional parts. */
export async function gamesWith(part: keyof Game): Promise<string[]> {
  const libraries = await Promise.all(SHIPPED.ids.map(SHIPPED.open));
  const ids = libraries.flatMap(({ game }) => (game[part] ? game.id : []));
  if (ids.length === 0) throw new Error(`No game has ${part}`);
  return ids;
}
