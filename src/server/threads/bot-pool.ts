import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { type Advice, type AdviceTask, isQuick } from "./advice-task.ts";
import type { BotTask } from "./bot-task.ts";

export interface BotPool {
  /** Gives the key of the bot's answer. */
  think(task: BotTask): Promise<string>;
  advise(task: AdviceTask): Promise<Advice>;
  close(): Promise<void>;
}

/** Far beyond any honest thought. A thread that takes longer is stuck, and is stopped. */
const LONGEST_THOUGHT_MS = 60_000;
const IDLE_THREAD_MS = 5 * 60_000;

/**
 * Threads start when they are first needed. Work that takes about a second has threads of its own, so that odds
 * and quick bots never wait behind it.
 */
export function threadPool(workerFile: string): BotPool {
  const spareCores = Math.max(1, availableParallelism() - 1);
  const poolOf = (maxThreads: number): Piscina =>
    new Piscina({
      filename: pathToFileURL(workerFile).href,
      minThreads: 0,
      maxThreads,
      idleTimeout: IDLE_THREAD_MS,
    });
  // A search stops by the clock, so on a small machine two that share a core still finish on time.
  const [quick, slow] = [poolOf(spareCores), poolOf(Math.max(2, spareCores))];
  const run = <Result>(pool: Piscina, name: string, task: unknown): Promise<Result> =>
    pool.run(task, { name, signal: AbortSignal.timeout(LONGEST_THOUGHT_MS) });
  return {
    think: (task) => run(task.bot === "search" ? slow : quick, "default", task),
    advise: (task) => run(isQuick(task) ? quick : slow, "advise", task),
    async close() {
      await Promise.all([quick.destroy(), slow.destroy()]);
    },
  };
}
