import type { Viewer } from "../../engine/table.ts";
import { MOST_REMARKS } from "../../store/table-store.ts";
import type { Remark } from "../protocol.ts";

/** A table's chat, with notices of what its people have done outside the game. Everyone there may read it. */
export class Talk {
  readonly #remarks: Remark[];
  #stored: number;

  constructor(stored: Remark[] = []) {
    this.#remarks = stored;
    this.#stored = this.count;
  }

  /** How many remarks were ever made. Only the latest are kept. */
  get count(): number {
    return this.#remarks.at(-1)?.number ?? 0;
  }

  /** The host speaks as null. */
  say(seat: Viewer, text: string): void {
    this.#add({ seat, text });
  }

  /** `text` follows the name of whoever did it: "resigns." */
  notice(seat: Viewer, text: string): void {
    this.#add({ seat, text, isNotice: true });
  }

  since(count: number): Remark[] {
    return count === this.count ? [] : this.#remarks.filter(({ number }) => number > count);
  }

  takeUnstored(): Remark[] {
    const unstored = this.since(this.#stored);
    this.#stored = this.count;
    return unstored;
  }

  #add(remark: Omit<Remark, "number" | "at">): void {
    this.#remarks.push({ number: this.count + 1, at: new Date().toISOString(), ...remark });
    if (this.#remarks.length > MOST_REMARKS) this.#remarks.shift();
  }
}
