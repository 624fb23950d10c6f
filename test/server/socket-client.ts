/** A player's end of a table's socket. It needs no test runner, so benchmarks can use it too. */
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";
import type { Command, Presence, Remark, ServerMessage, Snapshot } from "../../src/server/protocol.ts";
import { MessageReader } from "../../src/server/tables/snapshot-changes.ts";

export interface Watching {
  /** A table link's. Without one, the caller must be the host. */
  token?: string;
  seat?: number | null;
  cursor?: string;
  seen?: string;
  headers?: Record<string, string>;
  /** Keeps the text of every message in `heard`, with each snapshot made whole. */
  records?: boolean;
}

export type Reply = Extract<ServerMessage, { type: "done" | "refused" }>;

export class TableClient {
  readonly socket: WebSocket;
  snapshot!: Snapshot;
  presence: Presence | undefined;
  chat: Remark[] = [];
  heard: string[] = [];
  dismissal: { status: number; error: string } | undefined;
  isClosed = false;
  readonly #news = new EventEmitter().setMaxListeners(0);
  readonly #replies = new Map<number | null, Reply>();
  #commands = 0;

  /** Resolves with the first snapshot, or with a `dismissal`. */
  static async open(url: string, id: string, watching: Watching = {}): Promise<TableClient> {
    const { headers, records = false, seat = null, ...rest } = watching;
    const socket = new WebSocket(`${url.replace("http", "ws")}/api/tables/${id}/socket`, { headers });
    const client = new TableClient(socket, records);
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "watch", seat, ...rest }));
    await client.until(() => client.presence ?? client.dismissal);
    return client;
  }

  private constructor(socket: WebSocket, records: boolean) {
    this.socket = socket;
    socket.on("error", () => {});
    socket.on("close", () => {
      this.isClosed = true;
      this.#news.emit("news");
    });
    const reader = new MessageReader();
    socket.on("message", (data) => {
      const message = reader.read(String(data));
      if (records) this.heard.push(String(data));
      if (message.type === "snapshot") this.snapshot = message.snapshot;
      else if (message.type === "presence") this.presence = message.presence;
      else if (message.type === "chat") this.chat.push(...message.remarks);
      else if (message.type === "dismissed") this.dismissal = message;
      else if (message.type !== "pong") this.#replies.set(message.id, message);
      this.#news.emit("news");
    });
  }

  /** Throws if the socket closes first. */
  async until(holds: (snapshot: Snapshot) => unknown): Promise<Snapshot> {
    while (!holds(this.snapshot)) {
      if (this.isClosed) throw new Error(`The socket closed. ${this.dismissal?.error ?? ""}`);
      await once(this.#news, "news");
    }
    return this.snapshot;
  }

  async attempt(command: unknown): Promise<Reply> {
    const id = ++this.#commands;
    this.socket.send(JSON.stringify({ type: "command", id, command }));
    await this.until(() => this.#replies.has(id));
    const reply = this.#replies.get(id) as Reply;
    this.#replies.delete(id);
    return reply;
  }

  /** Gives the snapshot that shows it, once it is stored. Throws if it is refused. */
  async command(command: Command): Promise<Snapshot> {
    const reply = await this.attempt(command);
    if (reply.type === "refused") throw new Error(`${reply.status}: ${reply.error}`);
    return this.snapshot;
  }

  /** Waits for a prompt, and answers it. */
  async answer(...keys: string[]): Promise<Snapshot> {
    const { ticket } = await this.until(({ prompt }) => prompt);
    return this.command({ type: "answer", ticket, keys });
  }

  async close(): Promise<void> {
    this.socket.terminate();
    await this.until(() => this.isClosed);
  }
}
