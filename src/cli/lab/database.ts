import type { Database } from "../../lab/queue.ts";
import { showNotices } from "../arguments.ts";
import type { Context } from "../context.ts";

const QUIET_MS = 30_000;

/** The database at `url`, with a lost connection mentioned now and then, not at every try. */
export function databaseAt(context: Context, url: string): Database {
  let lastMention = Number.NEGATIVE_INFINITY;
  return {
    url,
    onTrouble(message) {
      if (performance.now() - lastMention < QUIET_MS) return;
      lastMention = performance.now();
      showNotices(context, [`There is trouble with the database, and it will be tried again: ${message}`]);
    },
  };
}
