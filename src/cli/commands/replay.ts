import { readSavedGame } from "../../formats/saves/saved-file.ts";
import { type Context, EXIT, type OutputOptions } from "../context.ts";
import { printGame, resultOf } from "../game-log.ts";

export async function replay(
  { terminal, libraries }: Context,
  file: string,
  { json }: OutputOptions,
): Promise<number> {
  const { library, record, log } = await readSavedGame(file, libraries);
  if (json) terminal.json(resultOf(record));
  else printGame(terminal, library.game, record, log);
  return EXIT.success;
}
