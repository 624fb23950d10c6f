import type * as z from "zod";
import type { Shelf } from "../content/shelf.ts";
import type { Game, GameTypes, TableOf } from "./game.ts";

/** A game's `cases.position`, from the schema of a position that holds its `scenario`, and how to set one out. */
export function casePositions<T extends GameTypes, File extends { scenario: T["setup"] }>(
  schema: (shelf: Shelf) => z.ZodType<File>,
  arrange: (table: TableOf<T>, file: File) => void,
): Game<T>["cases"]["position"] {
  return (shelf) =>
    schema(shelf).transform((file) => ({
      setup: file.scenario,
      arrange: (table: TableOf<T>) => arrange(table, file),
    }));
}
