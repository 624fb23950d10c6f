import { randomBytes } from "node:crypto";
import type { ClubStore } from "../../store/club-store.ts";
import type { Caller } from "../protocol.ts";
import { Refusal, saving } from "../refusal.ts";
import { hashOf, newToken } from "../tokens.ts";
import type { ClubMember, IssuedLink } from "./protocol.ts";

/** After the #, a token is not sent with the page's request, and so reaches no proxy's log. */
export function linkFor(token: string): string {
  return `/enter#${token}`;
}

/** The host and the members, and the tokens by which they are known. */
export class Club {
  /** Good until the server stops. A browser trades it for a token of its own, which lasts. */
  readonly hostToken = newToken();
  readonly #store: ClubStore;

  constructor(store: ClubStore) {
    this.#store = store;
  }

  async holderOf(token: string | undefined): Promise<Caller> {
    if (!token) return { role: "visitor" };
    const hash = hashOf(token);
    if (hash === hashOf(this.hostToken) || (await this.#store.isHostBrowser(hash))) return { role: "host" };
    const member = await this.#store.memberByHash(hash);
    return member ? { role: "member", ...member } : { role: "visitor" };
  }

  async admitHostBrowser(): Promise<string> {
    const token = newToken();
    await saving(this.#store.addHostBrowser(hashOf(token)));
    return token;
  }

  forgetHostBrowser(token: string): Promise<void> {
    return saving(this.#store.removeHostBrowsers("=", hashOf(token)));
  }

  forgetOtherHostBrowsers(token = ""): Promise<void> {
    return saving(this.#store.removeHostBrowsers("!=", hashOf(token)));
  }

  members(): Promise<ClubMember[]> {
    return this.#store.members();
  }

  async add(name: string): Promise<IssuedLink> {
    if ((await this.members()).some((member) => member.name.toLowerCase() === name.toLowerCase())) {
      throw new Refusal(409, `There is already a member called ${name}.`);
    }
    const member = { id: randomBytes(8).toString("hex"), name };
    const token = newToken();
    await saving(this.#store.addMember(member, hashOf(token)));
    return { ...member, link: linkFor(token) };
  }

  /** The old link stops working. What the member owns stays theirs. */
  async reissue(id: string): Promise<IssuedLink> {
    const token = newToken();
    const member = await saving(this.#store.setHash(id, hashOf(token)));
    if (!member) throw noSuchMember();
    return { ...member, link: linkFor(token) };
  }

  /** What they owned stays, for the host alone to change. */
  async remove(id: string): Promise<void> {
    if (!(await saving(this.#store.removeMember(id)))) throw noSuchMember();
  }
}

function noSuchMember(): Refusal {
  return new Refusal(404, "There is no such member. They may have been removed.");
}
