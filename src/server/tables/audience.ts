import type { Seat } from "../../engine/table.ts";
import { replaceableBy } from "../sitting/attendance.ts";
import { admit, findParty, type Party } from "../sitting/party.ts";
import type { Sitting } from "../sitting/sitting.ts";
import type { Outlook } from "../sitting/snapshot.ts";
import type { Watcher } from "./watcher.ts";

/** Everyone who is watching one table. */
export class Audience {
  readonly watchers = new Set<Watcher>();

  /** The seats whose people are among them. */
  presentAt(sitting: Sitting): Seat[] {
    return seatsOf(this.#partiesAt(sitting));
  }

  /** Brings each up to date, and dismisses any whose link has stopped working. */
  tell(sitting: Sitting, table: Pick<Outlook, "id" | "trouble">): void {
    const parties = this.#partiesAt(sitting);
    const present = seatsOf(parties);
    const spectators = parties.filter(({ seats }) => seats.length === 0).length;
    for (const watcher of this.watchers) {
      try {
        const eyes = admit(sitting.seating, watcher.credentials, watcher.viewer);
        const replaceable = replaceableBy(sitting, eyes.party, present);
        watcher.update(sitting, { ...table, ...eyes }, { present, spectators, replaceable });
      } catch (reason) {
        this.watchers.delete(watcher);
        watcher.listener.dismiss(reason);
      }
    }
  }

  dismiss(reason: unknown): void {
    for (const { listener } of this.watchers) listener.dismiss(reason);
    this.watchers.clear();
  }

  #partiesAt({ seating }: Sitting): Party[] {
    return [...this.watchers].flatMap(({ credentials }) => findParty(seating, credentials) ?? []);
  }
}

function seatsOf(parties: readonly Party[]): Seat[] {
  return [...new Set(parties.flatMap(({ seats }) => seats))].sort((a, b) => a - b);
}
