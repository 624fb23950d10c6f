import { counted } from "../../engine/sentence.ts";
import { backUp, restore as putBack } from "../../store/backup.ts";
import { type Context, EXIT, type OutputOptions } from "../context.ts";

interface BackupOptions extends OutputOptions {
  data?: string;
}

export function backup({ terminal }: Context, file: string, { data, json }: BackupOptions): number {
  const made = backUp(data, file);
  if (json) terminal.json(made);
  else terminal.line(`Backed up everything, with ${counted(made.games, "game")}, to ${file}.`);
  return EXIT.success;
}

export function restore({ terminal }: Context, file: string, { data, json }: BackupOptions): number {
  const restored = putBack(data, file);
  if (json) terminal.json(restored);
  else {
    terminal.line(`Restored everything, with ${counted(restored.games, "game")}, from ${file}.`);
    if (restored.replaced) terminal.line(`What it replaced is kept as ${restored.replaced}.`);
  }
  return EXIT.success;
}
