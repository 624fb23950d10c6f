import * as z from "zod";
import type { Libraries } from "../../formats/libraries.ts";
import type { SettingStore } from "../../store/setting-store.ts";
import { Refusal, reportFault } from "../refusal.ts";
import type { Tables, Wait } from "../tables/tables.ts";
import type { Webhook } from "./webhook.ts";

const MINUTE = 60_000;
/** Longer than a reload, or a phone's finding its network again. */
const AWAY_MS = 2 * MINUTE;
/** The least time between two reminders to one player, and how long one with the table open is left to think. */
const QUIET_MS = 60 * MINUTE;
/** So that setting a webhook does not call everybody back to games given up long ago. */
const FORGOTTEN_MS = 24 * 60 * MINUTE;

/** Discord takes 2,000 characters at a time. The rest wait for the next round. */
const MOST_LINES = 5;
const MOST_LINE_LENGTH = 160;

const SETTING = "reminded";
/** For a table and a seat, when its player was last reminded. */
const reminded = z.record(z.string(), z.number()).catch({});

export interface ReminderParts {
  tables: Tables;
  libraries: Libraries;
  settings: SettingStore;
  webhook: Webhook;
}

/** Says whose turn it is, once a turn. It goes by what is stored, so a restart neither loses nor repeats one. */
export class Reminders {
  readonly #parts: ReminderParts;
  readonly #address: string;
  readonly #timer: NodeJS.Timeout;
  #round: Promise<void> | undefined;

  constructor(parts: ReminderParts, address: string, everyMs: number) {
    this.#parts = parts;
    this.#address = address;
    this.#timer = setInterval(() => this.#begin(), everyMs);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#round;
  }

  #begin(): void {
    if (this.#round || !this.#parts.webhook.isSet) return;
    this.#round = this.#remind(Date.now())
      // A message that did not arrive shows on the host's page.
      .catch((fault: unknown) => fault instanceof Refusal || reportFault("sending reminders", fault))
      .then(() => {
        this.#round = undefined;
      });
  }

  async #remind(now: number): Promise<void> {
    const { tables, settings, webhook } = this.#parts;
    const earlier = Object.entries(reminded.parse(await settings.read(SETTING)));
    const told = Object.fromEntries(earlier.filter(([, at]) => now - at < FORGOTTEN_MS));
    const waits = await tables.waitsSince(now - FORGOTTEN_MS);
    const due = waits.filter((wait) => isDue(wait, told[keyOf(wait)] ?? 0, now)).slice(0, MOST_LINES);
    if (due.length === 0) return;
    // Written before as well as after, or a full disk would have the same message sent at every round.
    await settings.write(SETTING, told);
    const lines = await Promise.all(due.map((wait) => this.#lineFor(wait)));
    await webhook.say(lines.join("\n"), this.#address);
    for (const wait of due) told[keyOf(wait)] = now;
    await settings.write(SETTING, told);
  }

  async #lineFor({ person, listing: { game, scenario, round, seats }, seat }: Wait): Promise<string> {
    const { name, roundName = "Round" } = (await this.#parts.libraries.open(game)).game;
    const stage = round > 0 ? `${roundName.toLowerCase()} ${round}` : "setting up";
    const who = person ?? seats[seat]?.name;
    return `${who}, it is your turn in ${name}: ${scenario} (${stage}).`.slice(0, MOST_LINE_LENGTH);
  }
}

function isDue({ since, isPresent }: Wait, toldAt: number, now: number): boolean {
  return toldAt < since && now - toldAt >= QUIET_MS && now - since >= (isPresent ? QUIET_MS : AWAY_MS);
}

function keyOf({ id, seat }: Wait): string {
  return `${id}/${seat}`;
}
