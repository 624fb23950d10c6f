import { randomBytes } from "node:crypto";
import type { Database } from "./database.ts";

export interface DocumentListing {
  id: string;
  game: string;
  name: string;
  summary: string;
  updatedAt: string;
}

export interface DocumentWrite extends Omit<DocumentListing, "id" | "updatedAt"> {
  content: unknown;
}

/** As it was stored, perhaps by an older version: the reader must check and upgrade it. */
export interface StoredDocument {
  game: string;
  revision: number;
  json: string;
}

/** Things that are read and written whole. */
export class DocumentStore {
  readonly #db: Database;
  readonly #kind: "campaigns" | "studies";

  constructor(db: Database, kind: "campaigns" | "studies") {
    this.#db = db;
    this.#kind = kind;
  }

  /** Latest first. */
  list(): Promise<DocumentListing[]> {
    return this.#db
      .selectFrom(this.#kind)
      .select(["id", "game", "name", "summary", "updated_at as updatedAt"])
      .orderBy("updated_at", "desc")
      .execute();
  }

  read(id: string): Promise<StoredDocument | undefined> {
    return this.#db
      .selectFrom(this.#kind)
      .select(["game", "revision", "json"])
      .where("id", "=", id)
      .executeTakeFirst();
  }

  /** Gives the new id. Its revision is 1. */
  async create(document: DocumentWrite): Promise<string> {
    const id = randomBytes(8).toString("hex");
    await this.#db
      .insertInto(this.#kind)
      .values({ id, revision: 1, ...rowOf(document) })
      .execute();
    return id;
  }

  /** False, and nothing is written, unless `revision` is still the latest. */
  async update(id: string, revision: number, document: DocumentWrite): Promise<boolean> {
    const { numUpdatedRows } = await this.#db
      .updateTable(this.#kind)
      .set({ revision: revision + 1, ...rowOf(document) })
      .where("id", "=", id)
      .where("revision", "=", revision)
      .executeTakeFirst();
    return numUpdatedRows > 0;
  }

  /** False if there was none. */
  async delete(id: string): Promise<boolean> {
    const { numDeletedRows } = await this.#db.deleteFrom(this.#kind).where("id", "=", id).executeTakeFirst();
    return numDeletedRows > 0;
  }
}

function rowOf({
  content,
  ...listing
}: DocumentWrite): Omit<DocumentWrite, "content"> & { json: string; updated_at: string } {
  return { ...listing, json: JSON.stringify(content), updated_at: new Date().toISOString() };
}
