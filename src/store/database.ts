import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from "kysely";
import Sqlite from "libsql";
import { InputError } from "../engine/errors.ts";
import { databaseFile } from "./location.ts";
import { MIGRATIONS, type Schema } from "./schema.ts";

export type Database = Kysely<Schema>;

const MOST_PREPARED = 300;

const SETTINGS = `
  pragma busy_timeout = 2000;
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma foreign_keys = on;
`;

/** Opens the one database file in a data folder, making or upgrading it as needed. */
export async function openDatabase(folder?: string): Promise<Database> {
  const file = databaseFile(folder);
  let sqlite: Sqlite.Database | undefined;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    sqlite = new Sqlite(file);
    sqlite.exec(SETTINGS);
    const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: forKysely(sqlite) }) });
    await db.transaction().execute((transaction) => migrate(transaction, file));
    return db;
  } catch (error) {
    sqlite?.close();
    if (error instanceof InputError) throw error;
    throw new InputError(
      `Games cannot be kept in ${file}: ${(error as Error).message}. Choose another folder with --data.`,
    );
  }
}

async function migrate(db: Database, file: string): Promise<void> {
  const { rows } = await sql<{ user_version: number }>`pragma user_version`.execute(db);
  const version = rows[0]?.user_version ?? 0;
  if (version > MIGRATIONS.length) {
    throw new InputError(
      `${file} was written by a newer Houserules (database version ${version}; this one reads up to ${MIGRATIONS.length}). Update Houserules, or choose another folder with --data.`,
    );
  }
  for (const migration of MIGRATIONS.slice(version)) await migration(db);
  // Written even when unchanged, so that a read-only file is found out now and not at the first move.
  await sql`pragma user_version = ${sql.lit(MIGRATIONS.length)}`.execute(db);
}

/** A full disk makes SQLite roll back by itself, and a second rollback would fail and hide the cause. */
function forKysely(sqlite: Sqlite.Database): SqliteDatabase {
  const prepared = new Map<string, SqliteStatement>();
  return {
    prepare(wanted) {
      const text = wanted === "rollback" && !sqlite.inTransaction ? "select 1" : wanted;
      const statement = prepared.get(text) ?? sqlite.prepare(text);
      // A pragma may do its work when it is prepared.
      if (prepared.size < MOST_PREPARED && !text.startsWith("pragma")) prepared.set(text, statement);
      return statement;
    },
    close() {
      // The library keeps the file open until its statements are collected, so closing alone would leave
      // the latest moves in the write-ahead log, beside the file that people back up.
      try {
        sqlite.exec("pragma wal_checkpoint(truncate)");
      } catch {
        // On a full disk they stay in the log, where the next start finds them.
      }
      sqlite.close();
    },
  };
}

/** Another program holds the database. */
export function isLocked(fault: unknown): boolean {
  return String((fault as { code?: string }).code).startsWith("SQLITE_BUSY");
}
