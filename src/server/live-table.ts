import { EventEmitter, once } from "node:events";
import { must } from "../engine/errors.ts";
import type { Seat, Viewer } from "../engine/table.ts";
import { BotDriver, type Driving } from "./bot-driver.ts";
import { checkCarryOn, checkCommand, checkInSight, runCommand } from "./commands.ts";
import type { Command, InSightRequest, Snapshot } from "./protocol.ts";
import type { Sitting } from "./sitting.ts";
import { type Outlook, snapshotOf, versionOf } from "./snapshot.ts";
import { type Keeping, StoredTable } from "./stored-table.ts";

export interface TableServices extends Keeping, Driving {
  /** How long a request may wait for something to happen. */
  longestWaitMs: number;
}

/** A table in use: people give it commands and watch it, and its bots move by themselves. */
export class LiveTable {
  readonly stored: StoredTable;
  readonly #longestWaitMs: number;
  readonly #bots: BotDriver;
  readonly #news = new EventEmitter<{ news: [] }>().setMaxListeners(0);
  #trouble: string | null = null;
  #isClosed = false;

  constructor(id: string, services: TableServices) {
    this.stored = new StoredTable(id, services);
    this.#longestWaitMs = services.longestWaitMs;
    this.#bots = new BotDriver(this.stored, services, (trouble) => {
      this.#trouble = trouble;
      this.#news.emit("news");
    });
    this.stored.once("loaded", () => this.#bots.wake());
    this.stored.on("changed", () => {
      this.#bots.wake();
      this.#news.emit("news");
    });
  }

  get isBusy(): boolean {
    return this.#bots.isDriving;
  }

  snapshot(viewer: Viewer, cursor: string | undefined): Promise<Snapshot> {
    return this.stored.read((sitting) => snapshotOf(sitting, this.#outlook(viewer), cursor));
  }

  /** Waits a while for the viewer's snapshot to have another version. */
  changeFrom(version: string, viewer: Viewer): Promise<void> {
    return this.#until((sitting) => versionOf(sitting, this.#outlook(viewer)) !== version);
  }

  /** Resolves once what the command did is stored. */
  async command(seat: Seat, command: Command): Promise<void> {
    await this.stored.change(
      (sitting) => {
        checkCommand(sitting, seat, command);
        return true;
      },
      (sitting) => {
        runCommand(sitting, seat, command);
        this.#trouble = null;
      },
    );
    if (command.type !== "delegate") return;
    await this.#until(({ botTurns }) => botTurns.every(({ prompt }) => prompt.seat !== seat));
  }

  async carryOn(ticket: string): Promise<void> {
    await this.stored.change(
      (sitting) => {
        checkCarryOn(sitting, ticket);
        return true;
      },
      (sitting) => sitting.carryOn(),
    );
  }

  async playInSight(command: InSightRequest["command"]): Promise<void> {
    await this.stored.change(
      (sitting) => {
        checkInSight(sitting, command);
        return true;
      },
      (sitting) => runCommand(sitting, must(sitting.seatInSight, "seat in sight"), command),
    );
    if (command.type === "delegate") await this.#until(({ botTurns }) => botTurns.length === 0);
  }

  /** Stops the bots, lets waiting requests go, and finishes any write under way. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#bots.stop();
    this.#news.emit("news");
    await this.stored.settled();
  }

  #outlook(viewer: Viewer): Outlook {
    return { id: this.stored.id, viewer, trouble: this.#trouble };
  }

  async #until(holds: (sitting: Sitting) => boolean): Promise<void> {
    const over = new AbortController();
    const timer = setTimeout(() => over.abort(), this.#longestWaitMs);
    try {
      while (!over.signal.aborted && !this.#isClosed) {
        // Listening starts before looking, or news that came in between would be missed.
        const news = once(this.#news, "news", { signal: over.signal }).catch(() => {});
        if (await this.stored.read(holds)) return;
        await news;
      }
    } finally {
      clearTimeout(timer);
      over.abort();
    }
  }
}
