/** Reads data whose fields depend on one another, which a fixed schema cannot. Every complaint has its place. */

import { type FieldPath, Misreading } from "../content/problems.ts";
import { InputError } from "../errors.ts";
import { requireName } from "../names.ts";
import { type Fields, isFields } from "../plain-data.ts";
import { readFlag } from "../settings.ts";
import type { Range } from "./words.ts";

/** A value that somebody wrote, and where. */
export class Written {
  readonly value: unknown;
  readonly #path: FieldPath;

  constructor(value: unknown, path: FieldPath = []) {
    this.value = value;
    this.#path = path;
  }

  get hasFields(): boolean {
    return isFields(this.value);
  }

  refuse(message: string): never {
    throw new Misreading(this.#path, message);
  }

  /** Its fields under their proper names, in the order written. A blank one is left out, where that is safe. */
  fields<Name extends string>(noun: string, known: readonly Name[], mayBeBlank = false): Map<Name, Written> {
    if (!this.hasFields) this.refuse("This must be a set of fields (name: value).");
    const fields = new Map<Name, Written>();
    for (const [key, value] of Object.entries(this.value as Fields)) {
      const field = new Written(value, [...this.#path, key]);
      const name = field.#blaming(() => requireName(noun, key, known));
      if (fields.has(name)) field.refuse(`"${name}" is given twice.`);
      if (value !== null && value !== undefined) fields.set(name, field);
      else if (!mayBeBlank) field.refuse("This must not be empty.");
    }
    return fields;
  }

  /** One item need not be put in a list. */
  items(most: number): Written[] {
    if (!Array.isArray(this.value)) return [this];
    if (this.value.length > most) this.refuse(`This must have at most ${most} items.`);
    return this.value.map((item, at) => new Written(item, [...this.#path, at]));
  }

  text(longest = 80): string {
    if (typeof this.value === "object") this.refuse("This must be text.");
    const text = String(this.value).trim();
    return text.length > longest ? this.refuse(`This must have at most ${longest} characters.`) : text;
  }

  name<Name extends string>(noun: string, known: readonly Name[]): Name {
    return this.#blaming(() => requireName(noun, this.text(), known));
  }

  flag(): boolean {
    return this.#blaming(() => readFlag("This", typeof this.value === "object" ? "…" : String(this.value)));
  }

  number([least, most]: Range): number {
    const text = typeof this.value === "object" ? "…" : this.text().replace(/^[−–]/, "-");
    if (/^[-+]?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text) || 0;
    return this.refuse(`This must be a whole number from ${least} to ${most}, not "${text}".`);
  }

  #blaming<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (error instanceof InputError && !(error instanceof Misreading)) this.refuse(error.message);
      throw error;
    }
  }
}
