import { join } from "node:path";
import envPaths from "env-paths";

export const DATABASE_FILE = "houserules.db";

/** The one file in a data folder: the user's own folder, if none is named. */
export function databaseFile(folder = envPaths("houserules", { suffix: "" }).data): string {
  return join(folder, DATABASE_FILE);
}
