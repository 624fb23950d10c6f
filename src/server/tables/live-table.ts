import { once } from "node:events";
import type { Seat, Viewer } from "../../engine/table.ts";
import type { Bookmark, Command, Snapshot } from "../protocol.ts";
import { shuttingDown } from "../refusal.ts";
import { planCommand } from "../sitting/commands.ts";
import { admit, type Credentials, type Eyes } from "../sitting/party.ts";
import type { Sitting } from "../sitting/sitting.ts";
import { snapshotOf } from "../sitting/snapshot.ts";
import { Audience } from "./audience.ts";
import { BotDriver, type Driving } from "./bot-driver.ts";
import { type Keeping, StoredTable } from "./stored-table.ts";
import type { Watcher } from "./watcher.ts";

export interface TableServices extends Keeping, Driving {
  /** How long "do it for me" waits for the bot before it replies. */
  longestWaitMs: number;
}

/** Bots answer faster than a screen can draw, so their moves go out in batches. */
const BATCH_MS = 40;

/** A table in use: people give it commands and watch it, and its bots move by themselves. */
export class LiveTable {
  readonly stored: StoredTable;
  readonly #longestWaitMs: number;
  readonly #bots: BotDriver;
  readonly #audience = new Audience();
  readonly #closing = new AbortController();
  #batch: NodeJS.Timeout | undefined;
  #trouble: string | null = null;

  constructor(id: string, services: TableServices) {
    this.stored = new StoredTable(id, services).setMaxListeners(0);
    this.#longestWaitMs = services.longestWaitMs;
    this.#bots = new BotDriver(this.stored, services, (trouble) => {
      this.#trouble = trouble;
      this.#tellSoon();
    });
    this.stored.once("loaded", () => this.#bots.wake());
    this.stored.on("loaded", () => this.#tellSoon());
    this.stored.on("changed", () => {
      this.#bots.wake();
      this.#tellSoon();
    });
  }

  get isBusy(): boolean {
    return this.#bots.isDriving || this.#audience.watchers.size > 0;
  }

  /** The seats whose people have the table open. */
  present(): Promise<Seat[]> {
    return this.stored.read((sitting) => this.#audience.presentAt(sitting));
  }

  /** Looks at the table for somebody, if it is theirs to see through those eyes. */
  read<T>(credentials: Credentials, viewer: Viewer, look: (sitting: Sitting, eyes: Eyes) => T): Promise<T> {
    return this.stored.read((sitting) => look(sitting, admit(sitting.seating, credentials, viewer)));
  }

  snapshot(credentials: Credentials, viewer: Viewer, bookmark: Bookmark): Promise<Snapshot> {
    return this.read(credentials, viewer, (sitting, eyes) =>
      snapshotOf(sitting, { id: this.stored.id, trouble: this.#trouble, ...eyes }, bookmark),
    );
  }

  /** Resolves once the watcher has its first snapshot, or has been dismissed. */
  watch(watcher: Watcher): Promise<void> {
    this.#audience.watchers.add(watcher);
    return this.#tell();
  }

  unwatch(watcher: Watcher): void {
    if (this.#audience.watchers.delete(watcher)) this.#tellSoon();
  }

  /** Resolves once what the command did is stored, and has been sent to those watching. */
  async command(credentials: Credentials, viewer: Viewer, command: Command): Promise<void> {
    await this.stored.change((sitting) => {
      const eyes = admit(sitting.seating, credentials, viewer);
      const act = planCommand(sitting, eyes, command, this.#audience.presentAt(sitting));
      this.#trouble = null;
      return act;
    });
    if (command.type === "delegate") {
      await this.#until(({ botTurns }) =>
        botTurns.every(({ prompt }) => prompt.seat !== (viewer ?? prompt.seat)),
      );
    }
    await this.#tell();
  }

  /** Stops the bots, lets everyone go, and finishes any write under way. */
  async close(reason = shuttingDown()): Promise<void> {
    this.#closing.abort();
    this.#bots.stop();
    await this.stored.settled();
    clearTimeout(this.#batch);
    this.#audience.dismiss(reason);
  }

  #tellSoon(): void {
    if (this.#audience.watchers.size > 0) this.#batch ??= setTimeout(() => this.#tell(), BATCH_MS);
  }

  async #tell(): Promise<void> {
    clearTimeout(this.#batch);
    this.#batch = undefined;
    if (this.#audience.watchers.size === 0) return;
    await this.stored
      .read((sitting) => this.#audience.tell(sitting, { id: this.stored.id, trouble: this.#trouble }))
      .catch((reason: unknown) => this.#audience.dismiss(reason));
  }

  async #until(holds: (sitting: Sitting) => boolean): Promise<void> {
    const over = new AbortController();
    const signal = AbortSignal.any([over.signal, this.#closing.signal]);
    const timer = setTimeout(() => over.abort(), this.#longestWaitMs);
    try {
      while (!signal.aborted) {
        // Listening starts before looking, or a change that came in between would be missed.
        const change = once(this.stored, "changed", { signal }).catch(() => {});
        if (await this.stored.read(holds)) return;
        await change;
      }
    } finally {
      clearTimeout(timer);
      over.abort();
    }
  }
}
