import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { Database } from "./database.ts";

export interface Picture {
  type: string;
  bytes: Buffer;
}

/** Photos of figures and maps. They never change, so a saved game can go on showing the ones that it names. */
export class PictureStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Gives its id, which is the same for the same picture and cannot be guessed without it. */
  async add(picture: Picture, owner: string | null): Promise<string> {
    const id = createHash("sha256").update(picture.bytes).digest("hex").slice(0, 32);
    await this.#db
      .insertInto("pictures")
      .values({ id, owner, ...picture })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return id;
  }

  async read(id: string): Promise<Picture | undefined> {
    const row = await this.#db
      .selectFrom("pictures")
      .select(["type", "bytes"])
      .where("id", "=", id)
      .executeTakeFirst();
    return row && { type: row.type, bytes: Buffer.from(row.bytes) };
  }

  async bytesOwnedBy(owner: string): Promise<number> {
    const { size } = await this.#db
      .selectFrom("pictures")
      .select(sql<number>`total(length(bytes))`.as("size"))
      .where("owner", "=", owner)
      .executeTakeFirstOrThrow();
    return size;
  }
}
