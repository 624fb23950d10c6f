import { randomBytes } from "node:crypto";
import * as z from "zod";
import { InputError } from "../engine/errors.ts";
import type { Game, Setup } from "../engine/game.ts";
import { Match } from "../engine/match.ts";
import type { RuleChoices } from "../engine/rule-choices.ts";
import { LiveTable, type TableServices } from "./live-table.ts";
import type { NewTable, TableSummary } from "./protocol.ts";
import { Refusal, reportFault } from "./refusal.ts";
import { player, type Seating, seating } from "./seating.ts";
import { Sitting } from "./sitting.ts";

const storedSummary = z.object({
  game: z.string(),
  scenario: z.string(),
  seats: z.array(z.object({ name: z.string(), player })),
  round: z.number(),
  outcome: z.object({ winners: z.array(z.int()), reason: z.string() }).nullable(),
});

/** Every stored table. Those in use are in memory, and leave it once they have been idle for a while. */
export class Tables {
  readonly #services: TableServices;
  readonly #idleMs: number;
  readonly #live = new Map<string, { table: LiveTable; idle: NodeJS.Timeout }>();
  #isClosed = false;

  constructor(services: TableServices, idleMs: number) {
    this.#services = services;
    this.#idleMs = idleMs;
  }

  /** Leaves out any that cannot be listed: the damaged, and those of a game that this version lacks. */
  async list(): Promise<TableSummary[]> {
    const { store, libraries } = this.#services;
    return (await store.list()).flatMap(({ id, summary, updatedAt }) => {
      const { data } = storedSummary.safeParse(summary);
      return data && libraries.ids.includes(data.game) ? { id, ...data, updatedAt } : [];
    });
  }

  async start(
    game: Game,
    setup: Setup,
    rules: RuleChoices,
    wanted: Pick<NewTable, "players" | "ownDice"> & { campaign?: string },
  ): Promise<string> {
    const players = wanted.players ?? setup.seats.map((_, seat) => (seat === 0 ? "here" : "greedy"));
    if (players.length !== setup.seats.length) {
      throw new InputError(`${setup.name} needs ${setup.seats.length} players, not ${players.length}.`);
    }
    return this.#seat(
      Match.start(game, setup, rules),
      seating.parse({
        ownDice: wanted.ownDice ?? false,
        campaign: wanted.campaign,
        chairs: players.map((player) => ({ player })),
      }),
    );
  }

  /** A new table with the same set-up, players and preferences, and the rules as they last stood. */
  async rematch(id: string): Promise<string> {
    const table = await this.open(id);
    const { match, seating: before } = await table.stored.read((sitting) => sitting);
    const chairs = before.chairs.map(({ player, asking }) => ({ player, asking }));
    return this.#seat(
      Match.start(match.game, match.record.setup, match.record.checkpoint.rules),
      seating.parse({ ownDice: before.ownDice, chairs }),
    );
  }

  open(id: string): Promise<LiveTable> {
    return this.#keep(id, (table) => table.stored.read(() => {}));
  }

  async delete(id: string): Promise<void> {
    await this.#keep(id, (table) => table.stored.delete());
    await this.#release(id);
  }

  /** Sets going again every bot that was to move when the server stopped. */
  async resumeBots(): Promise<void> {
    for (const { id, waitsForBot } of await this.#services.store.list()) {
      if (waitsForBot) await this.open(id).catch((fault) => reportFault(`resuming table ${id}`, fault));
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#live.keys()].map((id) => this.#release(id)));
  }

  async #seat(match: Match, seating: Seating): Promise<string> {
    const id = randomBytes(8).toString("hex");
    await this.#keep(id, (table) => table.stored.create(new Sitting(match, seating, this.#services.chance)));
    return id;
  }

  /** Holds a table in memory for a while longer, unless it was not there and `use` fails. */
  async #keep(id: string, use: (table: LiveTable) => Promise<void>): Promise<LiveTable> {
    if (this.#isClosed) throw new Refusal(503, "The server is shutting down.");
    const held = this.#live.get(id);
    const live = held ?? {
      table: new LiveTable(id, this.#services),
      idle: setTimeout(() => this.#releaseIfIdle(id), this.#idleMs),
    };
    this.#live.set(id, live);
    live.idle.refresh();
    try {
      await use(live.table);
    } catch (error) {
      if (!held) await this.#release(id);
      throw error;
    }
    return live.table;
  }

  #releaseIfIdle(id: string): void {
    const live = this.#live.get(id);
    if (live?.table.isBusy) live.idle.refresh();
    else void this.#release(id);
  }

  async #release(id: string): Promise<void> {
    const live = this.#live.get(id);
    this.#live.delete(id);
    clearTimeout(live?.idle);
    await live?.table.close();
  }
}
