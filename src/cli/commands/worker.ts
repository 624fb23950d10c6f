import { once } from "node:events";
import { availableParallelism } from "node:os";
import { counted } from "../../engine/sentence.ts";
import { takeBatches } from "../../lab/queue.ts";
import { withThreads } from "../../lab/threads.ts";
import { type Context, EXIT, type OutputOptions } from "../context.ts";
import { databaseAt } from "../lab/database.ts";
import { stopSignal } from "../signals.ts";
import { styled } from "../terminal.ts";

interface WorkerOptions extends OutputOptions {
  database: string;
  workers?: number;
}

export async function worker(context: Context, options: WorkerOptions): Promise<number> {
  const { terminal } = context;
  const stopped = once(stopSignal(), "abort");
  let games = 0;
  await withThreads(options.workers ?? availableParallelism(), async (threads) => {
    const taker = await takeBatches(
      databaseAt(context, options.database),
      threads,
      ({ game, arm, count }) => {
        games += count;
        terminal.aside(styled("dim", `Played ${counted(count, "game")} of ${game}: ${arm.label}`));
      },
    );
    terminal.aside(
      `Taking batches on ${counted(threads.count, "thread")}. Ctrl+C stops, and leaves unfinished ones to the others.`,
    );
    await stopped;
    await taker.close();
  });
  if (options.json) terminal.json({ games });
  else terminal.line(`Played ${counted(games, "game")}.`);
  return EXIT.success;
}
