import { randomBytes } from "node:crypto";
import * as z from "zod";
import type { Game, Setup } from "../../engine/contract/game.ts";
import { InputError } from "../../engine/errors.ts";
import { Match } from "../../engine/record/match.ts";
import type { RuleChoices } from "../../engine/rule-choices.ts";
import type { Seat, Viewer } from "../../engine/table.ts";
import type { NewTable, TableSummary } from "../protocol.ts";
import { type Refusal, reportFault, shuttingDown } from "../refusal.ts";
import type { Listing } from "../sitting/listing.ts";
import { credentialsOf, findParty, type Party, type TableRequest } from "../sitting/party.ts";
import { player, type Seating, seating } from "../sitting/seating.ts";
import { Sitting } from "../sitting/sitting.ts";
import { seatsSeenBy } from "../sitting/snapshot.ts";
import { LiveTable, type TableServices } from "./live-table.ts";
import { noSuchTable } from "./stored-table.ts";

const storedListing: z.ZodType<Listing> = z.object({
  game: z.string(),
  scenario: z.string(),
  seats: z.array(z.looseObject({ name: z.string(), player })),
  round: z.number(),
  outcome: z.object({ winners: z.array(z.int()), reason: z.string() }).nullable(),
  awaited: z.array(z.int()).default([]),
});

/** A game that is played from more than one place is waiting for one of its people. */
export interface Wait {
  id: string;
  seat: Seat;
  person: string | null;
  listing: Listing;
  /** In milliseconds since 1970. */
  since: number;
  /** They have the table open. */
  isPresent: boolean;
}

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

  /** For the host. */
  async list(): Promise<TableSummary[]> {
    return (await this.#services.store.list()).flatMap((row) =>
      this.#summaryOf(row, ({ seats }) => ({
        seats: seats.flatMap(({ player }, seat) => (player === "here" ? seat : [])),
      })),
    );
  }

  /** The tables that these links still open. */
  async listFor(held: ReadonlyArray<{ id: string; link: string }>): Promise<TableSummary[]> {
    const links = new Map(held.map(({ id, link }) => [id, link]));
    return (await this.#services.store.notesOn([...links.keys()])).flatMap((row) => {
      const { data } = seating.safeParse(row.seating);
      const party = data && findParty(data, { link: links.get(row.id) ?? "" });
      return party ? this.#summaryOf(row, () => party) : [];
    });
  }

  /** The waits that began after a time. No table is loaded to find them. */
  async waitsSince(time: number): Promise<Wait[]> {
    const waits: Wait[] = [];
    for (const { id, ...notes } of await this.#services.store.notesSince(new Date(time))) {
      const listing = storedListing.safeParse(notes.summary).data;
      const chairs = seating.safeParse(notes.seating).data?.chairs ?? [];
      if (!listing || !chairs.some(({ player }) => player === "invited")) continue;
      for (const [seat, { awaitedSince: since, person, player, hasJoined }] of chairs.entries()) {
        if (since === null || since < time || !(hasJoined || player === "here")) continue;
        const present = await this.#live
          .get(id)
          ?.table.present()
          .catch((): Seat[] => []);
        waits.push({ id, seat, person, listing, since, isPresent: present?.includes(seat) ?? false });
      }
    }
    return waits;
  }

  async start(
    game: Game,
    setup: Setup,
    rules: RuleChoices,
    wanted: Omit<NewTable, "game" | "ruleSet" | "changes"> & { campaign?: string },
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
        lobby:
          wanted.lobby && players.includes("invited") ? { ...wanted, forces: wanted.forces ?? [] } : null,
        chairs: players.map((player) => ({ player })),
      }),
    );
  }

  /** A new table with the same set-up, people, links and preferences, and the rules as they last stood. */
  async rematch(id: string): Promise<string> {
    const { stored } = await this.open(id);
    const { match, seating: before } = await stored.read((sitting) => sitting);
    const chairs = before.chairs.map(({ player, asking, link, hasJoined, person }) => ({
      player,
      asking,
      link,
      hasJoined,
      person,
    }));
    const rematch = await this.#seat(
      Match.start(match.game, match.record.setup, match.record.checkpoint.rules),
      seating.parse({ ownDice: before.ownDice, links: before.links, chairs }),
    );
    await stored.change((sitting) => () => Object.assign(sitting.seating, { rematch }));
    return rematch;
  }

  open(id: string): Promise<LiveTable> {
    return this.#keep(id, (table) => table.stored.read(() => {}));
  }

  /** Looks at a request's table, if the caller's link or the host's own seats let them see it as `viewer`. */
  async readAs<T>(request: TableRequest, viewer: Viewer, look: (sitting: Sitting) => T): Promise<T> {
    return (await this.open(request.params.id)).read(credentialsOf(request), viewer, look);
  }

  async delete(id: string): Promise<void> {
    await this.#keep(id, (table) => table.stored.delete());
    await this.#release(id, noSuchTable());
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

  /** None for a table that cannot be listed: a damaged one, or one of a game that this version lacks. */
  #summaryOf(
    { id, summary, updatedAt }: { id: string; summary: unknown; updatedAt: string },
    partyAt: (listing: Listing) => Pick<Party, "seats">,
  ): TableSummary[] {
    const { data } = storedListing.safeParse(summary);
    if (!data || !this.#services.libraries.ids.includes(data.game)) return [];
    const { awaited, ...shown } = data;
    const party = partyAt(data);
    const isYourTurn = party.seats.some((seat) => awaited.includes(seat));
    return [{ id, ...shown, seats: seatsSeenBy(party, shown.seats), isYourTurn, updatedAt }];
  }

  async #seat(match: Match, seating: Seating): Promise<string> {
    const id = randomBytes(8).toString("hex");
    await this.#keep(id, (table) => table.stored.create(new Sitting(match, seating, this.#services.chance)));
    return id;
  }

  /** Holds a table in memory for a while longer, unless it was not there and `use` fails. */
  async #keep(id: string, use: (table: LiveTable) => Promise<void>): Promise<LiveTable> {
    if (this.#isClosed) throw shuttingDown();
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

  async #release(id: string, reason?: Refusal): Promise<void> {
    const live = this.#live.get(id);
    this.#live.delete(id);
    clearTimeout(live?.idle);
    await live?.table.close(reason);
  }
}
