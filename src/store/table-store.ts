import { CompiledQuery, type ExpressionOrFactory, type SqlBool, sql } from "kysely";
import { latestCheckpoint } from "../engine/record/history.ts";
import type { GameRecord } from "../engine/record/record.ts";
import type { Database } from "./database.ts";
import { GroupCommit } from "./group-commit.ts";
import type { Schema } from "./schema.ts";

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
  /** New chat, each with its own number. */
  remarks?: ReadonlyArray<{ number: number }>;
}

/** As it was stored, perhaps by an older version: the reader must check and upgrade it. */
export interface StoredTable {
  revision: number;
  seating: unknown;
  record: unknown;
  remarks: unknown[];
}

export interface TableListing {
  id: string;
  /** Undefined if it is damaged. */
  summary: unknown;
  waitsForBot: boolean;
  updatedAt: string;
}

export type StoredNotes = Omit<TableListing, "waitsForBot"> & { seating: unknown };

const ROWS_PER_INSERT = 50;
/** A checkpoint is far larger than a move, so it is stored only this often, and brought up to date on reading. */
const ENTRIES_A_CHECKPOINT = 200;

/** How much of a table's chat is kept. */
export const MOST_REMARKS = 200;

/** Games in progress and finished. A move costs the same to store however long the game has run. */
export class TableStore {
  readonly #db: Database;
  readonly #commits: GroupCommit;

  constructor(db: Database) {
    this.#db = db;
    this.#commits = new GroupCommit(db);
  }

  /** When the latest write failed, if it did. */
  get failedAt(): number | undefined {
    return this.#commits.failedAt;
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
      const part = (name: "heads" | "checkpoints" | "entries" | "remarks") =>
        db.selectFrom(name).select("json").where("table_id", "=", id);
      const head = await part("heads").executeTakeFirstOrThrow();
      const checkpoint = await part("checkpoints").executeTakeFirstOrThrow();
      const entries = await part("entries").select("number").orderBy("number").execute();
      if (entries.some(({ number }, at) => number !== at)) throw new Error(`Table ${id} has lost an entry`);
      const remarks = (await part("remarks").orderBy("number").execute()).map(({ json }) => JSON.parse(json));
      const record = {
        ...JSON.parse(head.json),
        entries: entries.map(({ json }) => JSON.parse(json)),
        checkpoint: JSON.parse(checkpoint.json),
      };
      record.checkpoint = latestCheckpoint(record);
      return { revision: table.revision, seating: JSON.parse(table.seating), record, remarks };
    });
  }

  /** What is noted about these tables, without reading their records. Any that is gone or damaged is left out. */
  notesOn(ids: string[]): Promise<StoredNotes[]> {
    return this.#notesWhere((table) => table("id", "in", ids));
  }

  /** The same, of the tables that have changed since a time. */
  notesSince(time: Date): Promise<StoredNotes[]> {
    return this.#notesWhere((table) => table("updated_at", ">=", time.toISOString()));
  }

  async #notesWhere(holds: ExpressionOrFactory<Schema, "tables", SqlBool>): Promise<StoredNotes[]> {
    const rows = await this.#db
      .selectFrom("tables")
      .select(["id", "summary", "seating", "updated_at"])
      .where(holds)
      .where(sql<boolean>`json_valid(summary) and json_valid(seating)`)
      .orderBy("updated_at", "desc")
      .execute();
    return rows.map((row) => ({
      id: row.id,
      summary: JSON.parse(row.summary),
      seating: JSON.parse(row.seating),
      updatedAt: row.updated_at,
    }));
  }

  /** All or nothing, and on disk when it resolves. Leave `change` alone until then. Gives the new revision. */
  async write(id: string, change: TableWrite): Promise<number> {
    await this.#commits.write(async (db) => {
      await writeNotes(db, id, change);
      await writeRecord(db, id, change);
      await writeRemarks(db, id, change);
    });
    return change.revision + 1;
  }

  /** False if there was no such table. */
  async delete(id: string): Promise<boolean> {
    const { numDeletedRows } = await this.#db.deleteFrom("tables").where("id", "=", id).executeTakeFirst();
    return numDeletedRows > 0;
  }
}

// A move's statements are written out, since building them would cost more than running them.
const INSERT_TABLE =
  "insert into tables (revision, summary, seating, waits_for_bot, updated_at, id) values (?, ?, ?, ?, ?, ?)";
const UPDATE_TABLE =
  "update tables set revision = ?, summary = ?, seating = ?, waits_for_bot = ?, updated_at = ? where id = ? and revision = ?";
const DROP_ENTRIES = "delete from entries where table_id = ? and number >= ?";
const INSERT_ENTRIES = "insert into entries (table_id, number, json) values ";

/** Gives the number of rows changed. */
async function run(db: Database, text: string, values: unknown[]): Promise<number> {
  return Number((await db.executeQuery(CompiledQuery.raw(text, values))).numAffectedRows);
}

async function writeNotes(db: Database, id: string, change: TableWrite): Promise<void> {
  const { revision, summary, seating, waitsForBot } = change;
  const row = [
    revision + 1,
    JSON.stringify(summary),
    JSON.stringify(seating),
    Number(waitsForBot),
    new Date().toISOString(),
    id,
  ];
  const written = await (revision === 0
    ? run(db, INSERT_TABLE, row)
    : run(db, UPDATE_TABLE, [...row, revision]));
  if (written === 0) throw new Error("another program has changed this game");
}

async function writeRecord(db: Database, id: string, { record, from }: TableWrite): Promise<void> {
  const { entries, checkpoint, ...head } = record;
  const replace = (name: "heads" | "checkpoints", value: unknown) =>
    db
      .replaceInto(name)
      .values({ table_id: id, json: JSON.stringify(value) })
      .execute();
  const dropped = await run(db, DROP_ENTRIES, [id, from]);
  if (from === 0) await replace("heads", head);
  const isDue = Math.floor(entries.length / ENTRIES_A_CHECKPOINT) > Math.floor(from / ENTRIES_A_CHECKPOINT);
  if (from === 0 || dropped > 0 || isDue) await replace("checkpoints", checkpoint);
  for (let first = from; first < entries.length; first += ROWS_PER_INSERT) {
    const rows = entries
      .slice(first, first + ROWS_PER_INSERT)
      .map((entry, at) => [id, first + at, JSON.stringify(entry)]);
    await run(db, INSERT_ENTRIES + rows.map(() => "(?, ?, ?)").join(), rows.flat());
  }
}

async function writeRemarks(db: Database, id: string, { remarks = [] }: TableWrite): Promise<void> {
  const last = remarks.at(-1);
  if (!last) return;
  const rows = remarks.map((remark) => ({
    table_id: id,
    number: remark.number,
    json: JSON.stringify(remark),
  }));
  await db.insertInto("remarks").values(rows).execute();
  await db
    .deleteFrom("remarks")
    .where("table_id", "=", id)
    .where("number", "<=", last.number - MOST_REMARKS)
    .execute();
}
