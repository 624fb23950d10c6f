/** Batches shared between machines, through BullMQ on PostgreSQL. Loaded only when a database is given. */
import { setTimeout as sleep } from "node:timers/promises";
import { createPostgresBackend, type PostgresPoolConfig, withBackend } from "bullmq";
import manifest from "../../package.json" with { type: "json" };
import { InputError, must } from "../engine/errors.ts";
import type { Batch, BatchResult } from "./batch.ts";
import type { Crew } from "./run.ts";
import type { Threads } from "./threads.ts";

const { Queue, Worker } = withBackend(createPostgresBackend);

/** Another version's rules or bots would play other games, so each version has a queue of its own. */
const QUEUE = `lab-${manifest.version}`;

/** A worker that is silent for this long has died, and its batches go to another. Games never block its voice. */
const SILENCE_MS = 5000;
const POLL_MS = 200;
const ATTEMPTS = 5;
/** For what a lab that was killed never collected. */
const KEPT = { age: 24 * 60 * 60 };

export interface Database {
  url: string;
  /** Told of a lost connection, which is tried again. */
  onTrouble(message: string): void;
}

export interface Closable {
  close(): Promise<void>;
}

/** Has the threads play whatever any lab queues, until it is closed. */
export function takeBatches(
  database: Database,
  threads: Threads,
  onPlayed?: (batch: Batch) => void,
): Promise<Closable> {
  const worker = new Worker<Batch, BatchResult>(QUEUE, ({ data }) => threads.play(data), {
    connection: connectionTo(database),
    concurrency: threads.count,
    lockDuration: SILENCE_MS,
    stalledInterval: SILENCE_MS / 2,
    maxStalledCount: 4 * ATTEMPTS,
  });
  worker.on("completed", ({ data }) => onPlayed?.(data));
  return connect(database, worker, () => worker.close(true));
}

/** A crew of every worker that uses the database. */
export async function shareBatches(database: Database): Promise<Crew & Closable> {
  const queue = new Queue<Batch, BatchResult>(QUEUE, {
    connection: connectionTo(database),
    defaultJobOptions: { attempts: ATTEMPTS, removeOnComplete: KEPT, removeOnFail: KEPT },
    streams: { events: { maxLen: 100 } },
  });
  await connect(database, queue, () => queue.close());
  const awaited = new Map<string, { resolve(result: BatchResult): void; reject(error: Error): void }>();
  let isOpen = true;
  let active = 0;

  // Polled, since a result must not be missed while the connection is down.
  async function collect(): Promise<void> {
    active = await queue.getActiveCount();
    for (const id of await queue.getRanges(["completed", "failed"], 0, -1)) {
      const waiter = awaited.get(id);
      const job = waiter && (await queue.getJob(id));
      if (!job) continue;
      awaited.delete(id);
      if (job.returnvalue) waiter.resolve(job.returnvalue);
      else waiter.reject(new InputError(`The workers could not play a batch: ${job.failedReason}`));
      await job.remove();
    }
  }

  async function retrying<T>(work: () => Promise<T>): Promise<T | undefined> {
    for (; isOpen; await sleep(POLL_MS)) {
      try {
        return await work();
      } catch (error) {
        database.onTrouble(reasonOf(error));
      }
    }
    return undefined;
  }

  const polling = (async () => {
    for (; isOpen; await sleep(POLL_MS)) await retrying(collect);
  })();

  return {
    batchMs: 2000,
    get room() {
      return 2 * active + 4;
    },
    async play(batch) {
      const job = await retrying(() => queue.add("batch", batch));
      return new Promise(
        (resolve, reject) => job && awaited.set(must(job.id, "job id"), { resolve, reject }),
      );
    },
    async close() {
      isOpen = false;
      await polling;
      await Promise.allSettled([...awaited.keys()].map((id) => queue.remove(id)));
      await queue.close();
    },
  };
}

function connectionTo({ url }: Database): PostgresPoolConfig {
  return {
    connectionString: url,
    schema: "houserules",
    migrate: true,
    max: 3,
    connectionTimeoutMillis: 10_000,
  };
}

async function connect(
  database: Database,
  client: {
    on(event: "error", listener: (error: Error) => void): unknown;
    waitUntilReady(): Promise<unknown>;
  },
  close: () => Promise<void>,
): Promise<Closable> {
  let isConnected = false;
  client.on("error", (error) => isConnected && database.onTrouble(reasonOf(error)));
  try {
    await client.waitUntilReady();
  } catch (error) {
    await close().catch(() => {});
    throw new InputError(`--database: The database cannot be used: ${reasonOf(error)}.`);
  }
  isConnected = true;
  return {
    close() {
      isConnected = false;
      return close();
    },
  };
}

/** A host with several addresses fails with an error for each, and no message of its own. */
function reasonOf(error: unknown): string {
  const first: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return first instanceof Error ? first.message : String(first);
}
