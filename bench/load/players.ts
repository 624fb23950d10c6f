import { once } from "node:events";
import { WebSocket } from "ws";
import { must } from "../../src/engine/errors.ts";
import type { OptionView, PromptView } from "../../src/engine/play/prompt-view.ts";
import { pickOne, type Random, stream } from "../../src/engine/random.ts";
import type { SavedItem } from "../../src/server/content/protocol.ts";
import type { GameDetails, IssuedLink, NewTable } from "../../src/server/protocol.ts";
import { TableClient } from "../../test/server/socket-client.ts";
import type { Served } from "./servers.ts";
import { type Player, percentile } from "./traffic.ts";

const STALE = 409;

async function ask<T>(server: Served, path: string, body?: unknown, more = {}): Promise<T> {
  const authorization = `Bearer ${server.hostLink?.split("#")[1]}`;
  const reply = await fetch(`${server.url}/api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization, "content-type": "application/json", ...more },
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
  return reply.json() as T;
}

export class Echoes implements Player {
  readonly #socket: WebSocket;

  private constructor(socket: WebSocket) {
    this.#socket = socket;
  }

  static async open({ url }: Served): Promise<Echoes> {
    const socket = new WebSocket(url);
    await once(socket, "open");
    return new Echoes(socket);
  }

  async answer(): Promise<number> {
    const command = { type: "answer", ticket: "0123456789abcdef", keys: ["figure", "move", "square"] };
    const start = performance.now();
    this.#socket.send(JSON.stringify({ type: "command", id: 1, command }));
    await once(this.#socket, "message");
    return performance.now() - start;
  }

  async leave(): Promise<void> {
    this.#socket.terminate();
  }
}

/** People who have joined by their links, each with a socket. When their game ends, they start another. */
export class Game implements Player {
  readonly #sitDown: () => Promise<TableClient[]>;
  readonly #random: Random;
  #seats: TableClient[] = [];
  /** The last to answer has the newest snapshot. */
  #latest = 0;

  private constructor(sitDown: () => Promise<TableClient[]>, random: Random) {
    this.#sitDown = sitDown;
    this.#random = random;
  }

  static async open(server: Served, wanted: NewTable, nth: number): Promise<Game> {
    const game = new Game(() => sitDown(server, wanted, nth), stream(nth, "answers"));
    game.#seats = await game.#sitDown();
    return game;
  }

  async answer(
    choose = (options: OptionView[]): OptionView => pickOne(this.#random, options),
  ): Promise<number> {
    const [seat] = this.#seat(this.#latest).snapshot.waitingFor;
    if (seat === undefined) {
      await this.leave();
      this.#seats = await this.#sitDown();
      return this.answer(choose);
    }
    const client = this.#seat(seat);
    // Its own socket may be a moment behind the other's.
    await client.until(({ prompt }) => prompt);
    const { prompt, ticket } = client.snapshot;
    const keys: string[] = [];
    for (let next: PromptView | undefined = must(prompt, "prompt"); next; ) {
      const option = choose(next.options);
      keys.push(option.key);
      next = option.next;
    }
    this.#latest = seat;
    const start = performance.now();
    const reply = await client.attempt({ type: "answer", ticket, keys });
    if (reply.type === "done") return performance.now() - start;
    if (reply.status !== STALE) throw new Error(reply.error);
    return this.answer(choose);
  }

  async leave(): Promise<void> {
    await Promise.all(this.#seats.map((client) => client.close()));
  }

  #seat(seat: number): TableClient {
    return must(this.#seats[seat], "seat");
  }
}

const described = new Map<string, GameDetails>();

async function sitDown(server: Served, wanted: NewTable, nth: number): Promise<TableClient[]> {
  const details = described.get(wanted.game) ?? (await ask<GameDetails>(server, `games/${wanted.game}`));
  described.set(wanted.game, details);
  const players = Array.from({ length: details.scenarios[0]?.seats ?? 0 }, () => "invited");
  const { id } = await ask<{ id: string }>(server, "tables", { ...wanted, players });
  // As a proxy would say, so that each table's players are held to limits of their own.
  const headers = { "x-forwarded-for": `2001:db8:${nth.toString(16)}::1` };
  const tokens: string[] = [];
  for (const seat of players.keys()) {
    const invitation = await ask<IssuedLink>(server, `tables/${id}/links`, { holder: seat });
    const joining = { seat, person: `Player ${seat}` };
    tokens.push(
      (await ask<IssuedLink>(server, `tables/${id}/join`, joining, { "x-table-token": invitation.token }))
        .token,
    );
  }
  return Promise.all(tokens.map((token, seat) => TableClient.open(server.url, id, { seat, token, headers })));
}

const LONG_GAMES = 4;
const LONG_ANSWERS = 1700;
const BLOCKS = 10;
const BLOCK_ANSWERS = 25;

/**
 * The server's CPU milliseconds for an answer, in new games and in old ones by turns. Every answer ends the
 * turn, so that the two differ in nothing but the length of their past.
 */
export async function longGames(server: Served): Promise<{ early: number; late: number }> {
  const scenarios = "games/heroclix/content/scenarios";
  const { data } = await ask<SavedItem>(server, `${scenarios}/back-alley`);
  const { id } = await ask<SavedItem>(server, scenarios, {
    data: { ...data, name: "Stalemate", rounds: 1000 },
  });
  const open = (): Promise<Game[]> =>
    Promise.all(
      Array.from({ length: LONG_GAMES }, (_, nth) =>
        Game.open(server, { game: "heroclix", scenario: id }, nth),
      ),
    );
  const idly = (options: OptionView[]): OptionView =>
    options.find(({ kind }) => kind === "end-turn") ?? must(options[0], "option");

  async function costOf(games: Game[], answers: number): Promise<number> {
    const before = await server.usage();
    for (let left = answers; left > 0; left--) await Promise.all(games.map((game) => game.answer(idly)));
    return (((await server.usage()).cpuSeconds - before.cpuSeconds) * 1000) / (answers * games.length);
  }

  const [young, old] = [await open(), await open()];
  await costOf(old, LONG_ANSWERS);
  const costs = { early: [] as number[], late: [] as number[] };
  for (let block = 0; block < BLOCKS; block++) {
    costs.early.push(await costOf(young, BLOCK_ANSWERS));
    costs.late.push(await costOf(old, BLOCK_ANSWERS));
  }
  return { early: percentile(costs.early, 50), late: percentile(costs.late, 50) };
}
