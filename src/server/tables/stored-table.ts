import { EventEmitter } from "node:events";
import * as z from "zod";
import { InputError } from "../../engine/errors.ts";
import { IllegalMove, Match } from "../../engine/record/match.ts";
import type { Libraries } from "../../formats/libraries.ts";
import { upgradeRecord } from "../../formats/saves/saved-game.ts";
import type { TableStore } from "../../store/table-store.ts";
import type { Chance } from "../chance.ts";
import type { Remark } from "../protocol.ts";
import { Refusal, reportFault, saving } from "../refusal.ts";
import { listingOf } from "../sitting/listing.ts";
import { seating } from "../sitting/seating.ts";
import { type Act, Sitting } from "../sitting/sitting.ts";
import { Talk } from "../sitting/talk.ts";

export interface Keeping {
  store: TableStore;
  libraries: Libraries;
  chance: Chance;
}

const label = z.looseObject({ game: z.string(), version: z.int(), dataVersion: z.int() });

export function noSuchTable(): Refusal {
  return new Refusal(404, "There is no such game here. It may have been deleted.");
}

/**
 * A sitting that never differs from what is stored, as far as anyone can see: reads and changes take turns,
 * a change is on disk before its turn ends, and one that fails part-way is forgotten by loading the table again.
 */
export class StoredTable extends EventEmitter<{ loaded: [Sitting]; changed: [Sitting] }> {
  readonly id: string;
  readonly #keeping: Keeping;
  #sitting: Sitting | undefined;
  #revision = 0;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(id: string, keeping: Keeping) {
    super();
    this.id = id;
    this.#keeping = keeping;
  }

  create(sitting: Sitting): Promise<void> {
    return this.#takeTurn(() => {
      sitting.advance();
      return this.#store(sitting, 0);
    });
  }

  read<T>(look: (sitting: Sitting) => T): Promise<T> {
    return this.#takeTurn(async () => look(await this.#loaded()));
  }

  /** Does the act that `plan` gives, if any, and plays on. Planning may throw, but must itself change nothing. */
  change(plan: (sitting: Sitting) => Act | undefined | Promise<Act>): Promise<void> {
    return this.#takeTurn(async () => {
      const sitting = await this.#loaded();
      const act = await plan(sitting);
      if (!act) return;
      this.#sitting = undefined;
      try {
        act();
      } catch (error) {
        if (error instanceof IllegalMove) this.#sitting = sitting;
        throw error;
      }
      sitting.advance();
      await this.#store(sitting, sitting.match.takeUnstored());
    });
  }

  delete(): Promise<void> {
    return this.#takeTurn(async () => {
      this.#sitting = undefined;
      if (!(await this.#keeping.store.delete(this.id))) throw noSuchTable();
    });
  }

  /** Resolves once every turn asked for so far is over. */
  async settled(): Promise<void> {
    await this.#lastTurn;
  }

  #takeTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#lastTurn.then(work);
    this.#lastTurn = result.catch(() => {});
    return result;
  }

  async #loaded(): Promise<Sitting> {
    if (this.#sitting) return this.#sitting;
    const { sitting, wasUpgraded } = await this.#load().catch((fault: unknown) => {
      if (fault instanceof Refusal) throw fault;
      if (fault instanceof InputError) throw new Refusal(500, `This game cannot be opened. ${fault.message}`);
      reportFault(`opening table ${this.id}`, fault);
      throw new Refusal(500, "This game cannot be opened: what is stored of it is damaged.");
    });
    const from = sitting.match.takeUnstored();
    if (wasUpgraded || from < sitting.match.record.entries.length) {
      await this.#store(sitting, wasUpgraded ? 0 : from);
    } else {
      this.#sitting = sitting;
      this.emit("loaded", sitting);
    }
    return sitting;
  }

  async #load(): Promise<{ sitting: Sitting; wasUpgraded: boolean }> {
    const { store, libraries, chance } = this.#keeping;
    const stored = await store.read(this.id);
    if (!stored) throw noSuchTable();
    const was = label.parse(stored.record);
    const { game } = await libraries.open(was.game);
    const record = upgradeRecord(game, { ...was });
    const talk = new Talk(stored.remarks as Remark[]);
    const sitting = new Sitting(new Match(game, record), seating.parse(stored.seating), chance, talk);
    sitting.advance();
    this.#revision = stored.revision;
    return { sitting, wasUpgraded: record.version !== was.version || record.dataVersion !== was.dataVersion };
  }

  async #store(sitting: Sitting, from: number): Promise<void> {
    sitting.match.takeUnstored();
    const write = {
      record: sitting.match.record,
      from,
      revision: this.#revision,
      seating: sitting.seating,
      summary: listingOf(sitting),
      remarks: sitting.talk.takeUnstored(),
      waitsForBot: sitting.botTurns.length > 0,
    };
    this.#revision = await saving(this.#keeping.store.write(this.id, write));
    this.#sitting = sitting;
    this.emit("changed", sitting);
  }
}
