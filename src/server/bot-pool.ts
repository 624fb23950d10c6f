import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import type { BotTask } from "./bot-task.ts";

export interface BotPool {
  /** Gives the key of the bot's answer. */
  think(task: BotTask): Promise<string>;
  close(): Promise<void>;
}

/** Far beyond any honest thought. A thread that takes longer is stuck, and is stopped. */
const LONGEST_THOUGHT_MS = 60_000;
const IDLE_THREAD_MS = 5 * 60_000;

/** Threads start when they are first needed, and leave a core for the server. */
export function threadPool(workerFile: string): BotPool {
  const pool = new Piscina<BotTask, string>({
    filename: pathToFileURL(workerFile).href,
    minThreads: 0,
    maxThreads: Math.max(1, availableParallelism() - 1),
    idleTimeout: IDLE_THREAD_MS,
  });
  return {
    think: (task) => pool.run(task, { signal: AbortSignal.timeout(LONGEST_THOUGHT_MS) }),
    close: () => pool.destroy(),
  };
}
