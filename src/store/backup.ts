/** Copies of the whole database, and putting one back. */
import { existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Sqlite from "libsql";
import { InputError } from "../engine/errors.ts";
import { FileError, onDisk, replaceWhole } from "../formats/reading/files.ts";
import { isLocked } from "./database.ts";
import { databaseFile } from "./location.ts";
import { MIGRATIONS } from "./schema.ts";

export interface Backup {
  file: string;
  games: number;
}

export interface Restored extends Backup {
  /** Where the database that it replaced now is, if there was one. */
  replaced: string | null;
}

/** It holds every seat's secrets. */
const OWNER_ONLY = 0o600;

/** The database as of one moment. A server may go on writing to it meanwhile. */
export function backUp(folder: string | undefined, file: string): Backup {
  const source = databaseFile(folder);
  if (!existsSync(source)) {
    throw new InputError(`Nothing is kept in ${dirname(source)}. Name the right folder with --data.`);
  }
  if (existsSync(file)) throw new FileError(file, undefined, "It exists already. Choose another name.");
  return { file, games: replaceWhole(file, (draft) => copy(source, draft), OWNER_ONLY) };
}

/** The database that it replaces is kept beside it. */
export function restore(folder: string | undefined, file: string): Restored {
  const target = databaseFile(folder);
  if (resolve(file) === resolve(target)) throw new FileError(file, undefined, "That is the database itself.");
  if (!onDisk(file, () => statSync(file).isFile())) throw new FileError(file, undefined, "It is not a file.");
  onDisk(target, () => mkdirSync(dirname(target), { recursive: true }));
  const stamp = new Date().toISOString().replace(/[:.]/g, "-");
  const replaced = existsSync(target) ? `${target}.before-${stamp}` : null;
  function fill(draft: string): number {
    const games = copy(file, draft);
    if (replaced) refuseIfOpen(target);
    // A log that was left behind would be applied to the restored file, and ruin it.
    for (const part of ["", "-wal", "-shm"].filter((each) => existsSync(target + each))) {
      if (replaced) renameSync(target + part, replaced + part);
      else rmSync(target + part);
    }
    return games;
  }
  return { file, games: replaceWhole(target, fill, OWNER_ONLY), replaced };
}

/** Refuses what is damaged, or not ours. Gives the number of games. */
function copy(source: string, draft: string): number {
  let db: Sqlite.Database | undefined;
  try {
    db = new Sqlite(source);
    db.exec("pragma busy_timeout = 2000");
    const version = Number(firstValue(db, "pragma user_version"));
    if (version === 0) throw new Error("it is not a Houserules database");
    if (version > MIGRATIONS.length) throw new Error("it was written by a newer Houserules");
    if (firstValue(db, "pragma quick_check") !== "ok") throw new Error("it is damaged");
    const games = Number(firstValue(db, "select count(*) from tables"));
    db.prepare("vacuum into ?").run(resolve(draft));
    return games;
  } catch (error) {
    throw new FileError(source, undefined, `It could not be copied: ${(error as Error).message}.`);
  } finally {
    db?.close();
  }
}

function firstValue(db: Sqlite.Database, query: string): unknown {
  return db.prepare(query).pluck().all()[0];
}

/** Only the sole user of a database can take it out of write-ahead mode. */
function refuseIfOpen(file: string): void {
  const db = new Sqlite(file);
  try {
    db.exec("pragma journal_mode = delete");
  } catch (error) {
    // Any other failure is damage, which may be why it is being replaced.
    if (isLocked(error)) {
      throw new InputError(`${file} is in use. Stop the server, then restore.`);
    }
  } finally {
    db.close();
  }
}
