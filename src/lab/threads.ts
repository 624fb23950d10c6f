import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import type { GameRecord } from "../engine/record/record.ts";
import { PACKAGE_ROOT } from "../formats/reading/files.ts";
import { type Batch, type BatchResult, batchOf } from "./batch.ts";
import type { Task } from "./lab-worker.ts";
import type { Crew } from "./run.ts";
import { baselineOf, type Study } from "./study.ts";

const WORKER_FILE = join(PACKAGE_ROOT, "dist", "lab-worker.js");

/** Far more than any game needs. Allowed more, V8 lets garbage grow to four times what is in use. */
const MOST_HEAP_MB = 1000;

/** Plays on this machine's cores. */
export class Threads implements Crew {
  readonly count: number;
  readonly batchMs = 250;
  readonly #pool: Piscina<Task>;

  constructor(count: number) {
    this.count = count;
    this.#pool = new Piscina({
      filename: pathToFileURL(WORKER_FILE).href,
      minThreads: count,
      maxThreads: count,
      resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
    });
  }

  /** One batch for each thread to play, and one to go on to. */
  get room(): number {
    return 2 * this.count;
  }

  /** Has the threads load the game, so that the study's clock times play alone. */
  async warmUp(study: Study): Promise<void> {
    const nothing = batchOf(study, baselineOf(study), 0, 0);
    await Promise.all(Array.from({ length: this.count }, () => this.play(nothing)));
  }

  play(batch: Batch): Promise<BatchResult> {
    return this.#pool.run({ wanted: "results", batch });
  }

  record(batch: Batch, signal?: AbortSignal): Promise<GameRecord> {
    return this.#pool.run({ wanted: "record", batch }, { signal });
  }

  /** Stops at once, even in the middle of a game. */
  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

export async function withThreads<T>(count: number, use: (threads: Threads) => Promise<T>): Promise<T> {
  const threads = new Threads(count);
  try {
    return await use(threads);
  } finally {
    await threads.close();
  }
}
