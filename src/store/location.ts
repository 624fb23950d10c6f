import { join } from "node:path";
import envPaths from "env-paths";

export const DATABASE_FILE = "houserules.db";

/** The one file in a data folder: the user's own folder, if none is named. */
export function databaseFile(folder = usualFolder()): string {
  return join(folder, DATABASE_FILE);
}

function usualFolder(): string {
  return process.env.HOUSERULES_DATA || envPaths("houserules", { suffix: "" }).data;
}
