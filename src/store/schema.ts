import { type Kysely, sql } from "kysely";

/** The database as the latest migration leaves it. Columns described as JSON hold it as text. */
export interface Schema {
  /** Small, because it is rewritten at every move and read whole for the list of games. */
  tables: {
    id: string;
    /** Goes up with every write, so that two programs on one file cannot overwrite each other's moves. */
    revision: number;
    /** JSON. */
    summary: string;
    /** JSON. */
    seating: string;
    waits_for_bot: number;
    updated_at: string;
  };
  heads: { table_id: string; json: string };
  checkpoints: { table_id: string; json: string };
  entries: { table_id: string; number: number; json: string };
  remarks: { table_id: string; number: number; json: string };
  campaigns: DocumentRow;
  studies: DocumentRow;
  /** What users have made or corrected. */
  content: DocumentRow & {
    kind: string;
    owner: string | null;
    /** JSON: for a correction, what was shipped when it was made. */
    base: string | null;
  };
  /** One row, which tells a running server that another program has written content. */
  content_changes: { count: number };
  /** A picture's id is made from its bytes. */
  pictures: { id: string; type: string; owner: string | null; bytes: Buffer };
  members: { id: string; name: string; hash: string };
  host_browsers: { hash: string };
  settings: { name: string; json: string };
}

interface DocumentRow {
  id: string;
  revision: number;
  game: string;
  name: string;
  summary: string;
  json: string;
  updated_at: string;
}

/** The nth takes a database from version n to n + 1. Add to the end, and never change one that has shipped. */
export const MIGRATIONS: ReadonlyArray<(db: Kysely<Schema>) => Promise<void>> = [
  async function createTables(db: Kysely<Schema>): Promise<void> {
    await db.schema
      .createTable("tables")
      .addColumn("id", "text", (column) => column.notNull().primaryKey())
      .addColumn("revision", "integer", (column) => column.notNull())
      .addColumn("summary", "text", (column) => column.notNull())
      .addColumn("seating", "text", (column) => column.notNull())
      .addColumn("waits_for_bot", "integer", (column) => column.notNull())
      .addColumn("updated_at", "text", (column) => column.notNull())
      .execute();
    const partOfTable = (name: string) =>
      db.schema
        .createTable(name)
        .addColumn("table_id", "text", (column) =>
          column.notNull().references("tables.id").onDelete("cascade"),
        )
        .addColumn("json", "text", (column) => column.notNull());
    await partOfTable("heads").addPrimaryKeyConstraint("heads_key", ["table_id"]).execute();
    await partOfTable("checkpoints").addPrimaryKeyConstraint("checkpoints_key", ["table_id"]).execute();
    await partOfTable("entries")
      .addColumn("number", "integer", (column) => column.notNull())
      .addPrimaryKeyConstraint("entries_key", ["table_id", "number"])
      .execute();
  },
  async function createCampaignsAndForces(db: Kysely<Schema>): Promise<void> {
    for (const name of ["campaigns", "forces"]) {
      let table = db.schema
        .createTable(name)
        .addColumn("id", "text", (column) => column.notNull().primaryKey())
        .addColumn("revision", "integer", (column) => column.notNull());
      for (const text of ["game", "name", "summary", "json", "updated_at"]) {
        table = table.addColumn(text, "text", (column) => column.notNull());
      }
      await table.execute();
    }
  },
  async function createClub(db: Kysely<Schema>): Promise<void> {
    await db.schema
      .createTable("members")
      .addColumn("id", "text", (column) => column.notNull().primaryKey())
      .addColumn("name", "text", (column) => column.notNull())
      .addColumn("hash", "text", (column) => column.notNull().unique())
      .execute();
    await db.schema
      .createTable("host_browsers")
      .addColumn("hash", "text", (column) => column.notNull().primaryKey())
      .execute();
    await db.schema
      .createTable("settings")
      .addColumn("name", "text", (column) => column.notNull().primaryKey())
      .addColumn("json", "text", (column) => column.notNull())
      .execute();
  },
  async function createContent(db: Kysely<Schema>): Promise<void> {
    const statements = [
      `create table content (
        game text not null, kind text not null, id text not null, revision integer not null, owner text,
        name text not null, summary text not null, updated_at text not null, json text not null, base text,
        primary key (game, kind, id))`,
      `insert into content
        select game, 'forces', 'saved-' || id, revision, null, name, summary, updated_at, json, null from forces`,
      "drop table forces",
      "create table content_changes (count integer not null)",
      "insert into content_changes values (1)",
      "create table pictures (id text not null primary key, type text not null, owner text, bytes blob not null)",
    ];
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
  async function createRemarks(db: Kysely<Schema>): Promise<void> {
    await sql`create table remarks (
      table_id text not null references tables (id) on delete cascade,
      number integer not null, json text not null, primary key (table_id, number))`.execute(db);
  },
  async function createStudies(db: Kysely<Schema>): Promise<void> {
    await sql`create table studies (
      id text not null primary key, revision integer not null, game text not null, name text not null,
      summary text not null, json text not null, updated_at text not null)`.execute(db);
  },
];
