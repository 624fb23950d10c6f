import type { Setup } from "../../engine/contract/game.ts";
import type { Seat, Viewer } from "../../engine/table.ts";
import type { Command, Presence, Remark, Snapshot } from "../../server/protocol.ts";
import { isSameOutline, outlineIn } from "../../server/tables/snapshot-changes.ts";
import { api, messageOf, Refusal, tableToken } from "../api.ts";
import { seatsHere } from "../ui/seats.tsx";
import { Connection, type News } from "./connection.ts";
import { type HeldLog, openedWith, withEarlier, withLater } from "./held-log.ts";
import { keepPlace, placeKept } from "./remembered.ts";
import { isOnline, isOpenToAll, waitedForHere } from "./sharing.ts";

const STALE_TICKET = 409;

export interface SessionState extends HeldLog {
  snapshot: Snapshot;
  setup: Setup;
  chat: readonly Remark[];
  /** Null until the server has said. */
  presence: Presence | null;
  /** The screen is covered until this seat's player confirms. Meanwhile only a spectator's data is held. */
  passingTo: Seat | null;
  /** That player has confirmed, and their view is on its way. */
  uncovering: boolean;
  /** The viewer asked for the screen to answer an interruption that is open to all, and has yet to. */
  steppedIn: boolean;
  sending: boolean;
  offline: boolean;
  /** Why the last command failed. */
  refusal: string | null;
  /** Why the game can no longer be followed. */
  dismissal: string | null;
}

/** One table as this screen knows it. */
export class Session {
  readonly id: string;
  readonly #token = tableToken();
  #state: SessionState;
  #viewer: Viewer;
  /** Undefined while the log that is held is another viewer's. */
  #cursor: string | undefined;
  #connection: Connection | undefined;
  readonly #listeners = new Set<() => void>();
  /** How far each player who shares the screen had read when they passed it on. */
  readonly #read = new Map<Viewer, string>();

  private constructor(snapshot: Snapshot, passingTo: Seat | null) {
    this.id = snapshot.id;
    this.#viewer = snapshot.viewer;
    this.#cursor = snapshot.hasBegun ? snapshot.log.cursor : undefined;
    this.#state = {
      snapshot,
      setup: snapshot.setup as Setup,
      ...openedWith(snapshot.log),
      passingTo,
      ...{ chat: [], presence: null, refusal: null, dismissal: null },
      ...{ uncovering: false, steppedIn: false, sending: false, offline: false },
    };
  }

  /** Looks first as a spectator, since who may see the screen is not yet known. */
  static async open(id: string): Promise<Session> {
    const outside = await api.snapshot(id, { seen: placeKept(id, null) });
    const here = seatsHere(outside.seats);
    const seat = waitedForHere(outside)[0] ?? here[0];
    if (seat === undefined || isOpenToAll(outside) || outside.inSight !== null)
      return new Session(outside, null);
    if (outside.hasSecrets && here.length > 1)
      return new Session(outside, outside.outcome || !outside.hasBegun ? null : seat);
    return new Session(await api.snapshot(id, { seat, seen: placeKept(id, seat) }), null);
  }

  readonly getState = (): SessionState => this.#state;

  /** The server is watched for as long as anyone listens. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    this.#connection ??= this.#connect();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size > 0) return;
      this.#connection?.close();
      this.#connection = undefined;
    };
  };

  /** Resolves to whether the server took the command. One is in flight at a time, chat apart. */
  async send(command: Command): Promise<boolean> {
    if (command.type === "say") return this.#ask(command);
    if (this.#state.sending) return false;
    this.#update({ sending: true, refusal: null, ...(command.type === "answer" && { steppedIn: false }) });
    const isTaken = await this.#ask(command);
    this.#update({ sending: false });
    return isTaken;
  }

  showLines(count: number): void {
    this.#update({ shown: Math.min(count, this.#state.lines.length), fresh: true });
  }

  async fetchEarlierLines(): Promise<void> {
    const { snapshot, first } = this.#state;
    try {
      const page = await api.logPage(this.id, snapshot.viewer, first);
      if (this.#state.snapshot.viewer === snapshot.viewer) this.#update(withEarlier(this.#state, page));
    } catch (error) {
      this.report(error);
    }
  }

  /** Shows the player an error, or with null clears it. */
  report(error: unknown): void {
    this.#update({ refusal: error === null ? null : messageOf(error) });
  }

  /** Gives the screen to another seat's player, behind a cover if the game has secrets; or with null, to everyone. */
  passTo(viewer: Viewer): void {
    const { snapshot } = this.#state;
    const passingTo = snapshot.hasSecrets ? viewer : null;
    // What everyone has watched together is not played back to each of them again.
    if (this.#viewer === null) this.#read.clear();
    else this.#read.set(this.#viewer, snapshot.log.cursor);
    this.#update({ passingTo, uncovering: false, steppedIn: viewer !== null && isOpenToAll(snapshot) });
    this.#lookAs(passingTo === null ? viewer : null);
  }

  confirmPass(): void {
    this.#update({ uncovering: true });
    this.#lookAs(this.#state.passingTo);
  }

  #lookAs(viewer: Viewer): void {
    if (viewer === this.#viewer) return;
    this.#viewer = viewer;
    if (this.#state.snapshot.hasSecrets) this.#cursor = undefined;
    this.#connection?.regreet();
  }

  #connect(): Connection {
    return new Connection(this.id, {
      greeting: () => ({
        type: "watch",
        token: this.#token,
        seat: this.#viewer,
        ...(this.#cursor ? { cursor: this.#cursor } : { seen: this.#read.get(this.#viewer) }),
      }),
      hear: (news) => this.#hear(news),
      dropped: () => this.#update({ offline: true }),
      dismissed: (dismissal) => this.#update({ dismissal }),
    });
  }

  async #ask(command: Command): Promise<boolean> {
    try {
      await this.#connection?.command(command);
      return true;
    } catch (error) {
      // Anything else is a dropped connection, which has its own notice.
      if (!(error instanceof Refusal)) return false;
      const isOutdated = error.status === STALE_TICKET && "ticket" in command;
      this.report(isOutdated ? "The game had already moved on, so that was not played." : error);
      return false;
    }
  }

  #hear(news: News): void {
    if (news.type === "snapshot") this.#take(news.snapshot);
    else if (news.type === "presence") this.#update({ presence: news.presence });
    else {
      const from = news.remarks[0]?.number ?? Infinity;
      this.#update({ chat: [...this.#state.chat.filter(({ number }) => number < from), ...news.remarks] });
    }
  }

  #take(snapshot: Snapshot): void {
    const before = this.#state;
    // It was on its way before the screen was passed on.
    if (snapshot.viewer !== this.#viewer || (!this.#cursor && !snapshot.setup)) return;
    const isKnown =
      snapshot.log.unseen === undefined && isSameOutline(outlineIn(snapshot), outlineIn(before.snapshot));
    this.#cursor = snapshot.hasBegun ? snapshot.log.cursor : undefined;
    this.#update({
      ...(!isKnown && {
        snapshot,
        setup: snapshot.setup ?? before.setup,
        ...withLater(before, snapshot.log),
      }),
      passingTo: snapshot.viewer === before.passingTo ? null : before.passingTo,
      offline: false,
    });
  }

  #update(changes: Partial<SessionState>): void {
    this.#state = { ...this.#state, ...changes };
    const { snapshot, shown, lines } = this.#state;
    if (shown === lines.length && isOnline(snapshot))
      keepPlace(this.id, snapshot.viewer, snapshot.log.cursor);
    for (const listener of this.#listeners) listener();
  }
}
