/** Each server runs in a process of its own, so that its players' work is not counted as its own. */
import { fork } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { join } from "node:path";
import Sqlite from "libsql";
import { WebSocketServer } from "ws";
import { serve } from "../../src/server/serve.ts";
import { cpuSeconds } from "../support/measure.ts";
import { scratchFolder } from "../support/scratch.ts";

interface Address {
  url: string;
  hostLink: string | null;
}

interface Usage {
  cpuSeconds: number;
  bytesInMemory: number;
  bytesSent: number;
}

export interface Served extends Address {
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

const SERVERS = {
  houserules: (data: string) => serve({ port: 0, data, url: new URL("https://club.example") }),
  bare: serveBare,
};

export async function startServer(kind: keyof typeof SERVERS): Promise<Served> {
  const data = scratchFolder();
  const child = fork(process.argv[1] ?? "", [kind, data]);
  const reply = async <T>(): Promise<T> => (await once(child, "message"))[0];
  return {
    ...(await reply<Address>()),
    usage() {
      child.send("usage");
      return reply<Usage>();
    },
    async stop() {
      child.disconnect();
      await once(child, "exit");
    },
  };
}

export async function runAsServer(): Promise<void> {
  const [kind, data] = process.argv.slice(2) as [keyof typeof SERVERS, string];
  const sockets: Socket[] = [];
  subscribe("net.server.socket", (news) => sockets.push((news as { socket: Socket }).socket));
  const { url, hostLink } = await SERVERS[kind](data);
  process.on("message", () =>
    process.send?.({
      cpuSeconds: cpuSeconds(),
      bytesInMemory: process.memoryUsage.rss(),
      bytesSent: sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0),
    } satisfies Usage),
  );
  process.on("disconnect", () => process.exit());
  process.send?.({ url, hostLink });
}

/** Stores each message as durably as the product does, with the same libraries, and sends it back. */
async function serveBare(data: string): Promise<Address> {
  const db = new Sqlite(join(data, "bare.db"));
  db.exec("pragma journal_mode = wal; pragma synchronous = full; create table messages (text text)");
  const insert = db.prepare("insert into messages values (?)");
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket) =>
    socket.on("message", (message) => {
      insert.run(String(message));
      socket.send(String(message));
    }),
  );
  await once(server, "listening");
  return { url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`, hostLink: null };
}
