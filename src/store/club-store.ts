import type { Database } from "./database.ts";

interface Member {
  id: string;
  name: string;
}

/** Members, and the browsers that the host has signed in. Each is found by the hash of its token. */
export class ClubStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async members(): Promise<Member[]> {
    const members = await this.#db.selectFrom("members").select(["id", "name"]).execute();
    return members.sort((one, other) => one.name.localeCompare(other.name));
  }

  memberByHash(hash: string): Promise<Member | undefined> {
    return this.#db.selectFrom("members").select(["id", "name"]).where("hash", "=", hash).executeTakeFirst();
  }

  async addMember(member: Member, hash: string): Promise<void> {
    await this.#db
      .insertInto("members")
      .values({ ...member, hash })
      .execute();
  }

  /** Undefined if there is no such member. */
  async setHash(id: string, hash: string): Promise<Member | undefined> {
    await this.#db.updateTable("members").set({ hash }).where("id", "=", id).execute();
    return this.memberByHash(hash);
  }

  /** False if there was none. */
  async removeMember(id: string): Promise<boolean> {
    const { numDeletedRows } = await this.#db.deleteFrom("members").where("id", "=", id).executeTakeFirst();
    return numDeletedRows > 0n;
  }

  async isHostBrowser(hash: string): Promise<boolean> {
    const query = this.#db.selectFrom("host_browsers").select("hash").where("hash", "=", hash);
    return (await query.executeTakeFirst()) !== undefined;
  }

  async addHostBrowser(hash: string): Promise<void> {
    await this.#db.insertInto("host_browsers").values({ hash }).execute();
  }

  async removeHostBrowsers(which: "=" | "!=", hash: string): Promise<void> {
    await this.#db.deleteFrom("host_browsers").where("hash", which, hash).execute();
  }
}
