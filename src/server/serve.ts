import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { InputError } from "../engine/errors.ts";
import { PACKAGE_ROOT } from "../formats/files.ts";
import { type Libraries, SHIPPED } from "../formats/libraries.ts";
import { ClubStore } from "../store/club-store.ts";
import { Content } from "../store/content.ts";
import { ContentReader, withContent } from "../store/content-reader.ts";
import { openDatabase } from "../store/database.ts";
import { DocumentStore } from "../store/document-store.ts";
import { TableStore } from "../store/table-store.ts";
import { buildApp } from "./app.ts";
import { type BotPool, threadPool } from "./bot-pool.ts";
import { Campaigns } from "./campaigns/campaigns.ts";
import { chanceFrom } from "./chance.ts";
import { Club, linkFor } from "./club/club.ts";
import { isPrivate } from "./guard.ts";
import { Tables } from "./tables.ts";

export interface ServeOptions {
  /** 0 takes any free port. */
  port: number;
  host?: string;
  /** The address that players use, if a proxy or a router stands between. */
  url?: URL;
  /** The folder for the database, if not the user's own data folder. */
  data?: string;
  /** Makes dice and bots repeatable, and so foreseeable. */
  seed?: number;
}

/** What a server is made from. Tests put in their own. */
export interface ServerParts {
  libraries: Libraries;
  bots(): BotPool;
  webFolder: string;
  longestWaitMs: number;
  retryMs: number;
  idleMs: number;
}

export interface Server {
  /** Where it listens. */
  url: string;
  /** Null if only this computer can reach the server, when whoever does is the host. */
  hostLink: string | null;
  /** Finishes any write under way, then lets go of the port, the threads and the database. */
  close(): Promise<void>;
}

const STANDARD_PARTS: ServerParts = {
  libraries: SHIPPED,
  bots: () => threadPool(join(PACKAGE_ROOT, "dist", "bot-worker.js")),
  webFolder: join(PACKAGE_ROOT, "dist", "web"),
  longestWaitMs: 25_000,
  retryMs: 5000,
  idleMs: 10 * 60_000,
};

export async function serve(
  { port, host = "127.0.0.1", url, data, seed }: ServeOptions,
  ownParts: Partial<ServerParts> = {},
): Promise<Server> {
  const given = { ...STANDARD_PARTS, ...ownParts };
  const reader = new ContentReader(data);
  const parts = { ...given, libraries: withContent(given.libraries, reader) };
  const db = await openDatabase(data);
  const bots = parts.bots();
  const chance = chanceFrom(seed);
  const tables = new Tables({ ...parts, store: new TableStore(db), bots, chance }, parts.idleMs);
  const campaigns = new Campaigns(new DocumentStore(db, "campaigns"), parts.libraries, chance);
  const content = new Content(db);
  const club = new Club(new ClubStore(db));
  const reach = { host, url };
  const app = await buildApp({ ...parts, tables, campaigns, content, club, reach });

  async function shutDown(): Promise<void> {
    await tables.close();
    await app.close();
    await bots.close();
    reader.close();
    await db.destroy();
  }

  try {
    await app.listen({ port, host }).catch((error: NodeJS.ErrnoException) => {
      throw new InputError(whyNotListening(error, host, port));
    });
    await tables.resumeBots();
  } catch (error) {
    await shutDown();
    throw error;
  }
  let closing: Promise<void> | undefined;
  const listening = urlOf(host, app.server.address() as AddressInfo);
  const hostLink = isPrivate(reach) ? null : new URL(linkFor(club.hostToken), url ?? listening).href;
  return { url: listening, hostLink, close: () => (closing ??= shutDown()) };
}

function whyNotListening({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === "EADDRINUSE") return `Port ${port} is already in use. Choose another with --port.`;
  if (code === "EACCES") return `You are not allowed to use port ${port}. Choose another with --port.`;
  if (code === "EADDRNOTAVAIL" || code === "ENOTFOUND" || code === "EAI_AGAIN") {
    return `"${host}" is not an address of this machine. Choose another with --host.`;
  }
  return `Houserules cannot listen on ${host}, port ${port}: ${message}`;
}

function urlOf(host: string, { port }: AddressInfo): string {
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
}
