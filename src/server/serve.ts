import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { InputError } from "../engine/errors.ts";
import { type Libraries, SHIPPED } from "../formats/libraries.ts";
import { PACKAGE_ROOT } from "../formats/reading/files.ts";
import { ClubStore } from "../store/club-store.ts";
import { Content } from "../store/content.ts";
import { ContentReader, withContent } from "../store/content-reader.ts";
import { openDatabase } from "../store/database.ts";
import { DocumentStore } from "../store/document-store.ts";
import { SettingStore } from "../store/setting-store.ts";
import { TableStore } from "../store/table-store.ts";
import { buildApp } from "./app.ts";
import { Campaigns } from "./campaigns/campaigns.ts";
import { chanceFrom } from "./chance.ts";
import { Club, linkFor } from "./club/club.ts";
import { listeningAddress, playersAddress, whyNotListening } from "./http/address.ts";
import { isPrivate } from "./http/guard.ts";
import { type Limits, STANDARD_LIMITS } from "./http/limits.ts";
import { Studies } from "./lab/studies.ts";
import { Tables } from "./tables/tables.ts";
import { type BotPool, threadPool } from "./threads/bot-pool.ts";
import { Reminders } from "./webhook/reminders.ts";
import { Webhook } from "./webhook/webhook.ts";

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
  remindEveryMs: number;
  limits: Limits;
}

export interface Server {
  /** Where it listens. */
  url: string;
  /** Where players find it. */
  address: string;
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
  remindEveryMs: 60_000,
  limits: STANDARD_LIMITS,
};

export async function serve(
  { port, host = "127.0.0.1", url, data, seed }: ServeOptions,
  ownParts: Partial<ServerParts> = {},
): Promise<Server> {
  const given = { ...STANDARD_PARTS, ...ownParts };
  const reader = new ContentReader(data);
  const parts = { ...given, shipped: given.libraries, libraries: withContent(given.libraries, reader) };
  const db = await openDatabase(data);
  const bots = parts.bots();
  const chance = chanceFrom(seed);
  const store = new TableStore(db);
  const settings = new SettingStore(db);
  const webhook = await Webhook.load(settings);
  const tables = new Tables({ ...parts, store, bots, chance }, parts.idleMs);
  const campaigns = new Campaigns(new DocumentStore(db, "campaigns"), parts.libraries, chance);
  const studies = new Studies(new DocumentStore(db, "studies"));
  const content = new Content(db);
  const club = new Club(new ClubStore(db));
  const reach = { host, url };
  const app = await buildApp({
    ...parts,
    tables,
    bots,
    campaigns,
    studies,
    content,
    club,
    store,
    webhook,
    reach,
  });

  async function shutDown(): Promise<void> {
    await tables.close();
    await studies.close();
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
  const taken = (app.server.address() as AddressInfo).port;
  const address = playersAddress(reach, taken);
  const hostLink = isPrivate(reach) ? null : address + linkFor(club.hostToken);
  const reminders = new Reminders({ ...parts, tables, settings, webhook }, address, parts.remindEveryMs);
  return {
    url: listeningAddress(host, taken),
    address,
    hostLink,
    close: () => (closing ??= reminders.close().then(shutDown)),
  };
}
