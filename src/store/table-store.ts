import { sql } from "kysely";
import type { GameRecord } from "../engine/record.ts";
import type { Database } from "./database.ts";

/** What is kept about a table besides its record. The store does not look inside the JSON. */
export interface TableNotes {
  summary: unknown;
  seating: unknown;
  waitsForBot: boolean;
}

export interface TableWrite extends TableNotes {
  record: GameRecord;
  /** The revision that this follows; 0 for a new table. */
  revision: number;
  /** The first entry that has changed. From 0, the record's head is written too. */
  from: number;
}

/** As it was stored, perhaps by an older version: the reader must check and upgrade it. */
export interface StoredTable {
  revision: number;
  seating: unknown;
  record: unknown;
}

export interface TableListing {
  id: string;
  /** Undefined if it is damaged. */
  summary: unknown;
  waitsForBot: boolean;
  updatedAt: string;
}

const ROWS_PER_INSERT = 500;

/** Games in progress and finished. A move costs the same to store however long the game has run. */
export class TableStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Latest first. */
  async list(): Promise<TableListing[]> {
    const rows = await this.#db
      .selectFrom("tables")
      .select(["id", "waits_for_bot", "updated_at"])
      .select(sql<string | null>`case when json_valid(summary) then summary end`.as("summary"))
      .orderBy("updated_at", "desc")
      .orderBy(sql`rowid`, "desc")
      .execute();
    return rows.map((row) => ({
      id: row.id,
      summary: row.summary === null ? undefined : JSON.parse(row.summary),
      waitsForBot: row.waits_for_bot === 1,
      updatedAt: row.updated_at,
    }));
  }

  /** Undefined if there is no such table. Throws if it is damaged. */
  read(id: string): Promise<StoredTable | undefined> {
    return this.#db.transaction().execute(async (db) => {
      const table = await db.selectFrom("tables").selectAll().where("id", "=", id).executeTakeFirst();
      if (!table) return undefined;
      const part = (name: "heads" | "checkpoints" | "entries") =>
        db.selectFrom(name).select("json").where("table_id", "=", id);
      const head = await part("heads").executeTakeFirstOrThrow();
      const checkpoint = await part("checkpoints").executeTakeFirstOrThrow();
      const entries = await part("entries").select("number").orderBy("number").execute();
      if (entries.some(({ number }, at) => number !== at)) throw new Error(`Table ${id} has lost an entry`);
      return {
        revision: table.revision,
        seating: JSON.parse(table.seating),
        record: {
          ...JSON.parse(head.json),
          entries: entries.map(({ json }) => JSON.parse(json)),
          checkpoint: JSON.parse(checkpoint.json),
        },
      };
    });
  }

  /** One transaction, on disk when it resolves. Gives the new revision. */
  write(id: string, change: TableWrite): Promise<number> {
    return this.#db.transaction().execute(async (db) => {
      await writeNotes(db, id, change);
      await writeRecord(db, id, change);
      return change.revision + 1;
    });
  }

  /** False if there was no such table. */
  async delete(id: string): Promise<boolean> {
    const { numDeletedRows } = await this.#db.deleteFrom("tables").where("id", "=", id).executeTakeFirst();
    return numDeletedRows > 0;
  }
}

async function writeNotes(db: Database, id: string, change: TableWrite): Promise<void> {
  const row = {
    revision: change.revision + 1,
    summary: JSON.stringify(change.summary),
    seating: JSON.stringify(change.seating),
    waits_for_bot: Number(change.waitsForBot),
    updated_at: new Date().toISOString(),
  };
  if (change.revision === 0) {
    await db
      .insertInto("tables")
      .values({ id, ...row })
      .execute();
    return;
  }
  const { numUpdatedRows } = await db
    .updateTable("tables")
    .set(row)
    .where("id", "=", id)
    .where("revision", "=", change.revision)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw new Error("another program has changed this game");
}

async function writeRecord(db: Database, id: string, { record, from }: TableWrite): Promise<void> {
  const { entries, checkpoint, ...head } = record;
  const replace = (name: "heads" | "checkpoints", value: unknown) =>
    db
      .replaceInto(name)
      .values({ table_id: id, json: JSON.stringify(value) })
      .execute();
  const dropped = await db
    .deleteFrom("entries")
    .where("table_id", "=", id)
    .where("number", ">=", from)
    .executeTakeFirst();
  if (from === 0) await replace("heads", head);
  const isNewCheckpoint = from === 0 || checkpoint.entries > from || dropped.numDeletedRows > 0;
  if (isNewCheckpoint) await replace("checkpoints", checkpoint);
  for (let first = from; first < entries.length; first += ROWS_PER_INSERT) {
    const rows = entries
      .slice(first, first + ROWS_PER_INSERT)
      .map((entry, at) => ({ table_id: id, number: first + at, json: JSON.stringify(entry) }));
    await db.insertInto("entries").values(rows).execute();
  }
}
