import type { LogLine } from "../../engine/chronicle.ts";
import type { Setup } from "../../engine/game.ts";
import type { Seat, Viewer } from "../../engine/table.ts";
import type { Command, Snapshot } from "../../server/protocol.ts";
import { api, messageOf, Refusal } from "../api.ts";
import { seatsHere } from "../ui/seats.tsx";
import { isOpenToAll, waitedForHere } from "./sharing.ts";

const RETRY_MS = 700;
const STALE_TICKET = 409;

export interface SessionState {
  snapshot: Snapshot;
  setup: Setup;
  lines: readonly LogLine[];
  /** How many lines have been played back. */
  shown: number;
  /** The last line shown has only just happened. */
  fresh: boolean;
  /** The screen is covered until this seat's player confirms. Meanwhile only a spectator's data is held. */
  passingTo: Seat | null;
  /** That player has confirmed, and their view is on its way. */
  uncovering: boolean;
  /** The viewer asked for the screen to answer an interruption that is open to all, and has yet to. */
  steppedIn: boolean;
  sending: boolean;
  offline: boolean;
  /** Why the last command failed, or why the game can no longer be followed. */
  refusal: string | null;
}

/** One table as this screen knows it. One request is in flight at a time, so that replies cannot cross. */
export class Session {
  readonly id: string;
  #state: SessionState;
  #viewer: Viewer;
  #cursor: string | undefined;
  #watch: AbortController | undefined;
  readonly #listeners = new Set<() => void>();
  /** How far each player who shares the screen had read when they passed it on. */
  readonly #read = new Map<Viewer, number>();

  private constructor(snapshot: Snapshot, passingTo: Seat | null) {
    this.id = snapshot.id;
    this.#viewer = snapshot.viewer;
    this.#cursor = snapshot.log.cursor;
    const { lines } = snapshot.log;
    const calm = { fresh: false, uncovering: false, sending: false, offline: false, refusal: null };
    this.#state = {
      snapshot,
      setup: snapshot.setup as Setup,
      lines,
      shown: lines.length,
      passingTo,
      steppedIn: false,
      ...calm,
    };
  }

  /** Looks first as a spectator, since who may see the screen is not yet known. */
  static async open(id: string): Promise<Session> {
    const outside = await api.snapshot(id, {});
    const here = seatsHere(outside.seats);
    const seat = waitedForHere(outside)[0] ?? here[0];
    if (seat === undefined || isOpenToAll(outside) || outside.inSight !== null)
      return new Session(outside, null);
    if (outside.hasSecrets && here.length > 1) return new Session(outside, outside.outcome ? null : seat);
    return new Session(await api.snapshot(id, { seat }), null);
  }

  readonly getState = (): SessionState => this.#state;

  /** The server is watched for as long as anyone listens. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    if (this.#listeners.size === 1) void this.#follow(true);
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#watch?.abort();
    };
  };

  /** Resolves to whether the server took the command. */
  async send(command: Command): Promise<boolean> {
    const seat = this.#viewer;
    if (seat === null) {
      if (!("ticket" in command)) return false;
      return this.#post(() => api.inSight(this.id, { cursor: this.#cursor, command }), true);
    }
    if (command.type === "answer") this.#update({ steppedIn: false });
    return this.#post(
      () => api.command(this.id, { seat, cursor: this.#cursor, command }),
      "ticket" in command,
    );
  }

  /** Lets an interruption that is open to all go by. */
  carryOn(): Promise<boolean> {
    const { ticket } = this.#state.snapshot;
    return this.#post(() => api.carryOn(this.id, { ticket, cursor: this.#cursor }), true);
  }

  async #post(request: () => Promise<Snapshot>, hasTicket: boolean): Promise<boolean> {
    if (this.#state.sending) return false;
    this.#watch?.abort();
    this.#update({ sending: true, refusal: null });
    let taken = true;
    try {
      this.#take(await request(), { sending: false });
    } catch (error) {
      taken = false;
      const outdated = error instanceof Refusal && error.status === STALE_TICKET && hasTicket;
      const refusal = outdated ? "The game had already moved on, so that was not played." : messageOf(error);
      this.#update({ sending: false, ...(error instanceof Refusal ? { refusal } : { offline: true }) });
    }
    void this.#follow(taken);
    return taken;
  }

  showLines(count: number): void {
    this.#update({ shown: Math.min(count, this.#state.lines.length), fresh: true });
  }

  /** Shows the player an error, or with null clears it. */
  report(error: unknown): void {
    this.#update({ refusal: error === null ? null : messageOf(error) });
  }

  /** Gives the screen to another seat's player, behind a cover if the game has secrets; or with null, to everyone. */
  passTo(viewer: Viewer): void {
    const { snapshot, shown } = this.#state;
    const passingTo = snapshot.hasSecrets ? viewer : null;
    // What everyone has watched together is not played back to each of them again.
    if (this.#viewer === null) this.#read.clear();
    else this.#read.set(this.#viewer, shown);
    this.#update({ passingTo, uncovering: false, steppedIn: viewer !== null && isOpenToAll(snapshot) });
    this.#lookAs(passingTo === null ? viewer : null);
  }

  confirmPass(): void {
    this.#update({ uncovering: true });
    this.#lookAs(this.#state.passingTo);
  }

  #lookAs(viewer: Viewer): void {
    this.#viewer = viewer;
    if (this.#state.snapshot.hasSecrets) this.#cursor = undefined;
    void this.#follow(false);
  }

  async #follow(upToDate: boolean): Promise<void> {
    this.#watch?.abort();
    if (this.#listeners.size === 0) return;
    this.#watch = new AbortController();
    const { signal } = this.#watch;
    let after = upToDate ? this.#state.snapshot.version : undefined;
    while (!signal.aborted) {
      try {
        const snapshot = await api.snapshot(
          this.id,
          { seat: this.#viewer, cursor: this.#cursor, after },
          signal,
        );
        if (signal.aborted) return;
        if (snapshot.version !== after) this.#take(snapshot);
        after = snapshot.version;
      } catch (error) {
        if (signal.aborted) return;
        if (error instanceof Refusal && error.status < 500) return this.#update({ refusal: error.message });
        this.#update({ offline: true });
        after = undefined;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  #take(snapshot: Snapshot, also: Partial<SessionState> = {}): void {
    const before = this.#state;
    const { from, cursor } = snapshot.log;
    const lines = [...before.lines.slice(0, from), ...snapshot.log.lines];
    const newEyes = snapshot.hasSecrets && snapshot.viewer !== before.snapshot.viewer;
    const read = Math.min(
      lines.length,
      newEyes ? (this.#read.get(snapshot.viewer) ?? Infinity) : before.shown,
    );
    // The first new line is shown at once, so that a player's own move never waits.
    const starts = read === before.lines.length && read < lines.length;
    this.#cursor = cursor;
    this.#update({
      snapshot,
      setup: snapshot.setup ?? before.setup,
      lines,
      shown: starts ? read + 1 : read,
      fresh: starts || (before.fresh && from > 0),
      passingTo: snapshot.viewer === before.passingTo ? null : before.passingTo,
      offline: false,
      ...also,
    });
  }

  #update(changes: Partial<SessionState>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener();
  }
}
