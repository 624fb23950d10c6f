import { type Database, isLocked } from "./database.ts";

type Work = (db: Database) => Promise<void>;

interface Write {
  work: Work;
  resolve(): void;
  reject(fault: unknown): void;
}

/**
 * Writes that arrive together share one transaction, and so one wait for the disk. None is held back to wait
 * for others: the busier the server or the slower the disk, the more arrive during the one before.
 */
export class GroupCommit {
  /** When the latest write failed, if it did. */
  failedAt: number | undefined;
  readonly #db: Database;
  readonly #waiting: Write[] = [];

  constructor(db: Database) {
    this.#db = db;
  }

  /** `work` may be run a second time, after its first was rolled back. */
  write(work: Work): Promise<void> {
    return new Promise((resolve, reject) => {
      const count = this.#waiting.push({ work, resolve, reject });
      if (count === 1) setImmediate(() => this.#commit(this.#waiting.splice(0)));
    });
  }

  async #commit(writes: Write[]): Promise<void> {
    try {
      await this.#db.transaction().execute(async (db) => {
        for (const { work } of writes) await work(db);
      });
      this.failedAt = undefined;
      for (const { resolve } of writes) resolve();
    } catch (fault) {
      this.failedAt = Date.now();
      // One game's failure must not refuse another's move. A lock would fail them all, each after its wait.
      if (writes.length === 1 || isLocked(fault)) for (const { reject } of writes) reject(fault);
      else for (const write of writes) await this.#commit([write]);
    }
  }
}
