import type { RawData, WebSocket } from "ws";
import { InputError } from "../../engine/errors.ts";
import { readData } from "../../formats/reading/read.ts";
import type { ClientMessage, ServerMessage } from "../protocol.ts";
import { Refusal, refusalFor } from "../refusal.ts";
import { clientMessage } from "../requests.ts";
import { credentialsOf, type TableRequest } from "../sitting/party.ts";
import type { LiveTable } from "./live-table.ts";
import type { Tables } from "./tables.ts";
import { type Listener, Watcher } from "./watcher.ts";

/** Often enough to keep a proxy from closing a quiet socket. */
const HEARTBEAT_MS = 25_000;
/** A reader this far behind is cut off, and catches up when it connects again. */
const MOST_UNSENT_BYTES = 4 * 1024 * 1024;

/** One socket to one table. Its messages are dealt with in the order that they came. */
export class TableSocket implements Listener {
  readonly #socket: WebSocket;
  readonly #request: TableRequest;
  readonly #tables: Tables;
  #watching: { table: LiveTable; watcher: Watcher } | undefined;
  #lastMessage: Promise<void> = Promise.resolve();
  #hasAnswered = true;

  constructor(socket: WebSocket, request: TableRequest, tables: Tables) {
    this.#socket = socket;
    this.#request = request;
    this.#tables = tables;
    const heartbeat = setInterval(() => this.#checkPulse(), HEARTBEAT_MS);
    socket.on("pong", () => {
      this.#hasAnswered = true;
    });
    socket.on("message", (data) => this.#receive(data));
    socket.on("close", () => {
      clearInterval(heartbeat);
      this.#stopWatching();
    });
  }

  send(message: ServerMessage): void {
    // A move's news and its acknowledgement then leave in one packet.
    const wire = this.#request.socket;
    wire.cork();
    process.nextTick(() => wire.uncork());
    if (this.#socket.bufferedAmount > MOST_UNSENT_BYTES) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }

  dismiss(reason: unknown): void {
    const { status, message } = refusalFor(reason);
    this.send({ type: "dismissed", status, error: message });
    this.#socket.close();
  }

  #receive(data: RawData): void {
    try {
      const message = readData(parse(data), clientMessage);
      if (message.type === "ping") this.send({ type: "pong" });
      else this.#lastMessage = this.#lastMessage.then(() => this.#handle(message));
    } catch (reason) {
      this.#refuse(idIn(data), reason);
    }
  }

  async #handle(message: Exclude<ClientMessage, { type: "ping" }>): Promise<void> {
    if (message.type === "watch")
      return this.#watch(message).catch((reason: unknown) => this.dismiss(reason));
    try {
      if (!this.#watching) throw new Refusal(403, "Watch the table before giving it commands.");
      const { credentials, viewer } = this.#watching.watcher;
      const table = await this.#tables.open(this.#request.params.id);
      await table.command(credentials, viewer, message.command);
      this.send({ type: "done", id: message.id });
    } catch (reason) {
      this.#refuse(message.id, reason);
    }
  }

  async #watch({ token, seat, cursor, seen }: Extract<ClientMessage, { type: "watch" }>): Promise<void> {
    const table = await this.#tables.open(this.#request.params.id);
    this.#stopWatching();
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    const watcher = new Watcher(credentialsOf(this.#request, token), seat, { cursor, seen }, this);
    this.#watching = { table, watcher };
    await table.watch(watcher);
  }

  #stopWatching(): void {
    this.#watching?.table.unwatch(this.#watching.watcher);
    this.#watching = undefined;
  }

  #refuse(id: number | null, reason: unknown): void {
    const { status, message } = refusalFor(reason);
    this.send({ type: "refused", id, status, error: message });
  }

  /** A socket that has shown no link by now is not kept either. */
  #checkPulse(): void {
    if (this.#hasAnswered && this.#watching) this.#socket.ping();
    else this.#socket.terminate();
    this.#hasAnswered = false;
  }
}

function parse(data: RawData): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    throw new InputError("A message must be JSON.");
  }
}

/** So that even a malformed command gets its reply. */
function idIn(data: RawData): number | null {
  try {
    const { id } = JSON.parse(data.toString());
    return Number.isSafeInteger(id) ? id : null;
  } catch {
    return null;
  }
}
