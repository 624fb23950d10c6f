import type { Game } from "../contract/game.ts";
import { InputError } from "../errors.ts";
import type { Table } from "../table.ts";

/** Throws an InputError if the rules in play do not admit the table's set-up. */
export function refuseObjections(game: Game, table: Table): void {
  const objections = game.objections?.(table) ?? [];
  if (objections.length > 0)
    throw new InputError(objections.map(({ rule, reason }) => `${rule}: ${reason}`).join(" "));
}
