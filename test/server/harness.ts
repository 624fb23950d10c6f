import { join } from "node:path";
import Sqlite from "libsql";
import { expect, onTestFinished, vi } from "vitest";
import type { LinkHolder, Snapshot } from "../../src/server/protocol.ts";
import { type ServeOptions, type ServerParts, serve } from "../../src/server/serve.ts";
import { doAdviceTask } from "../../src/server/threads/advice-task.ts";
import { type BotTask, doBotTask } from "../../src/server/threads/bot-task.ts";
import { DATABASE_FILE } from "../../src/store/location.ts";
import { toyLibraries } from "../engine/toy-library.ts";
import { scratchFolder } from "../support/scratch.ts";
import { TableClient, type Watching } from "./socket-client.ts";

type Think = (task: BotTask, honestly: () => Promise<string>) => Promise<string>;
export type Options = Partial<ServeOptions & ServerParts> & { think?: Think };

const NO_LIMITS = { requestsAMinute: 1e9, socketsAnAddress: 1e9, messagesASecond: 1e9 };

/** A real server on a free port, with the toy games, and bots on this thread that `think` can hold up. */
export async function startServer({ think, data = scratchFolder(), ...options }: Options = {}) {
  const { libraries = toyLibraries() } = options;
  const honestly = async (task) => doBotTask((await libraries.open(task.game)).game, structuredClone(task));
  const bots = () => ({
    think: async (task) => (think ? think(task, () => honestly(task)) : honestly(task)),
    advise: async (task) => doAdviceTask((await libraries.open(task.game)).game, structuredClone(task)),
    close: async () => {},
  });
  const server = await serve(
    { port: 0, seed: 1, data, ...options },
    { libraries, bots, limits: NO_LIMITS, ...options },
  );
  onTestFinished(server.close);

  const { send, ok, credentials } = callerOf(server.url, server.hostLink);

  /** Needs a server that is `REACHABLE`, as does `visitor`. */
  async function addMember(name: string) {
    const issued = await ok("POST", "/api/members", { name });
    return { ...issued, ...callerOf(server.url, issued.link) };
  }

  function table(id: string) {
    const path = `/api/tables/${id}`;
    const look = (seat: number | null, query = ""): Promise<Snapshot> =>
      ok("GET", `${path}?${seat === null ? "" : `seat=${seat}`}${query}`);
    const command = (seat, command): Promise<Snapshot> => ok("POST", `${path}/commands`, { seat, command });
    const ticketed = async (seat, rest) => command(seat, { ticket: (await look(seat)).ticket, ...rest });
    const answer = (seat, ...keys) => ticketed(seat, { type: "answer", keys });
    const watch = (watching: Watching = {}) =>
      TableClient.open(server.url, id, { headers: watching.token ? {} : credentials, ...watching });
    return {
      id,
      path,
      look,
      command,
      ticketed,
      answer,
      attempt: (seat, command) => send("POST", `${path}/commands`, { seat, command }),
      async until(seat: number | null, holds: (snapshot: Snapshot) => unknown) {
        const client = await watch({ seat });
        await client.until(holds);
        await client.close();
        return look(seat);
      },
      watch,
      /** Gives the token of a new link. */
      link: async (holder: LinkHolder): Promise<string> =>
        (await ok("POST", `${path}/links`, { holder })).token,
      /** Invites somebody to a seat, who joins and opens the table. */
      async seat(seat: number, person = `Player ${seat}`, watching: Watching = {}) {
        const invitation = { "x-table-token": await this.link(seat) };
        const { body } = await send("POST", `${path}/join`, { seat, person }, invitation);
        return Object.assign(await watch({ seat, token: body.token, ...watching }), { token: body.token });
      },
      /** Takes two people through the secret set-up. */
      async hideCharms() {
        await answer(0, "1", "bold");
        await answer(1, "2", "wary");
      },
    };
  }

  const newTable = async (wanted = {}) =>
    table((await ok("POST", "/api/tables", { game: "toy", players: ["here", "here"], ...wanted })).id);

  return { ...server, data, send, ok, table, newTable, addMember, visitor: callerOf(server.url, null) };
}

/** Options for a server that others can reach. Its `send` and `ok` are still the host's. */
export const REACHABLE = { url: new URL("https://club.example") };

/** Requests from the holder of a link, or of none. */
export function callerOf(url: string, link: string | null) {
  const credentials = link ? { authorization: `Bearer ${link.split("#")[1]}` } : {};

  async function send(method: string, path: string, body?: unknown, more = {}) {
    const headers = {
      ...(body !== undefined && { "content-type": "application/json" }),
      ...credentials,
      ...more,
    };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: JSON.parse(text) };
  }

  async function ok(method: string, path: string, body?: unknown) {
    const reply = await send(method, path, body);
    expect(reply.status, reply.text).toBe(200);
    return reply.body;
  }

  return { send, ok, credentials };
}

/** Changes the database behind the server's back. */
export function tamper(data: string, statements: string): void {
  const db = new Sqlite(join(data, DATABASE_FILE));
  db.exec(statements);
  db.close();
}

/** Fails after the first statements of a write have run, as a full disk would. */
export const FAIL_WRITES = `create trigger no_room before insert on entries
  begin select raise(rollback, 'database or disk is full'); end`;
export const ALLOW_WRITES = "drop trigger no_room";

/** Collects what the server reports to its host. */
export function catchFaults() {
  const spy = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return spy;
}
