import type { ClientMessage, Command, ServerMessage } from "../../server/protocol.ts";
import { MessageReader, type WholeMessage } from "../../server/tables/snapshot-changes.ts";
import { Refusal } from "../api.ts";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
/** A phone that changes network leaves a socket that never closes, so two silent beats count as a drop. */
const BEAT_MS = 10_000;

export type News = Extract<ServerMessage, { type: "snapshot" | "chat" | "presence" }>;

interface Follower {
  /** What to open each socket with. */
  greeting(): ClientMessage;
  hear(news: News): void;
  dropped(): void;
  /** Trying again would not help. */
  dismissed(reason: string): void;
}

/** A socket to one table, made again whenever it drops. A command is never sent twice. */
export class Connection {
  readonly #address: string;
  readonly #follower: Follower;
  readonly #ending = new AbortController();
  readonly #replies = new Map<number, { resolve(): void; reject(error: Error): void }>();
  #socket: WebSocket | undefined;
  /** Commands given while the socket opens. */
  #unsent: ClientMessage[] = [];
  #commands = 0;
  #failures = 0;
  #isSilent = false;
  #retry: number | undefined;
  readonly #beat = window.setInterval(() => this.#checkPulse(), BEAT_MS);

  constructor(table: string, follower: Follower) {
    this.#address = `${location.origin.replace("http", "ws")}/api/tables/${table}/socket`;
    this.#follower = follower;
    const { signal } = this.#ending;
    window.addEventListener("online", () => this.#connect(), { signal });
    document.addEventListener("visibilitychange", () => this.#connect(), { signal });
    this.#connect();
  }

  /** Greets the server again, as the follower now wants. */
  regreet(): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#send(this.#follower.greeting());
  }

  /** Resolves once it is stored and its snapshot has been heard. If the socket drops, it may or may not have been. */
  command(command: Command): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.#socket) throw new Error("The server cannot be reached.");
      const id = ++this.#commands;
      this.#replies.set(id, { resolve, reject });
      this.#send({ type: "command", id, command });
    });
  }

  close(): void {
    this.#ending.abort();
    clearInterval(this.#beat);
    clearTimeout(this.#retry);
    this.#hangUp();
  }

  #connect(): void {
    if (this.#socket) return;
    clearTimeout(this.#retry);
    const socket = new WebSocket(this.#address);
    this.#socket = socket;
    this.#isSilent = false;
    socket.onopen = () => {
      for (const message of [this.#follower.greeting(), ...this.#unsent.splice(0)]) this.#send(message);
    };
    const reader = new MessageReader();
    socket.onmessage = ({ data }) => this.#receive(reader.read(data));
    socket.onclose = () => this.#drop();
  }

  #send(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
    else if (message.type === "command") this.#unsent.push(message);
  }

  #receive(message: WholeMessage): void {
    this.#isSilent = false;
    if (message.type === "done" || message.type === "refused") {
      const reply = this.#replies.get(message.id ?? 0);
      this.#replies.delete(message.id ?? 0);
      if (message.type === "done") reply?.resolve();
      else reply?.reject(new Refusal(message.error, message.status));
    } else if (message.type === "dismissed") {
      if (message.status >= 500 || message.status === 429) return;
      this.close();
      this.#follower.dismissed(message.error);
    } else if (message.type !== "pong") {
      this.#failures = 0;
      this.#follower.hear(message);
    }
  }

  #checkPulse(): void {
    if (!this.#socket) return;
    if (this.#isSilent) this.#drop();
    else this.#send({ type: "ping" });
    this.#isSilent = true;
  }

  #drop(): void {
    this.#hangUp();
    this.#follower.dropped();
    // At random, so that a restarted server is not called by every screen at once.
    const wait =
      Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 1.5 ** this.#failures++) * (1 - Math.random() / 2);
    this.#retry = window.setTimeout(() => this.#connect(), wait);
  }

  #hangUp(): void {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.#unsent = [];
    for (const { reject } of this.#replies.values()) reject(new Error("The connection dropped."));
    this.#replies.clear();
  }
}
