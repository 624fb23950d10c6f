import type { Database } from "./database.ts";

/** The host's settings, as JSON by name. The reader must check what it is given. */
export class SettingStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async read(name: string): Promise<unknown> {
    const row = await this.#db
      .selectFrom("settings")
      .select("json")
      .where("name", "=", name)
      .executeTakeFirst();
    return row && JSON.parse(row.json);
  }

  async write(name: string, value: unknown): Promise<void> {
    await this.#db
      .replaceInto("settings")
      .values({ name, json: JSON.stringify(value) })
      .execute();
  }
}
