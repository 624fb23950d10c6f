import { Refusal } from "../refusal.ts";

const MOST_WAITING = 12;

/** Gives each seat one thread at a time, so that no player can keep the threads from the rest. */
export class SeatQueues {
  readonly #queues = new Map<string, { last: Promise<unknown>; length: number }>();

  /** Work that is no longer wanted when its turn comes is not done. */
  async inTurn<T>(name: string, isWanted: () => boolean, work: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(name) ?? { last: Promise.resolve(), length: 0 };
    if (queue.length >= MOST_WAITING)
      throw new Refusal(429, "This seat is still waiting for earlier answers.");
    const done = queue.last.then(() => {
      if (!isWanted()) throw new Refusal(408, "The request was given up.");
      return work();
    });
    queue.last = done.catch(() => {});
    queue.length++;
    this.#queues.set(name, queue);
    try {
      return await done;
    } finally {
      if (--queue.length === 0) this.#queues.delete(name);
    }
  }
}
