/**
 * JSON Patches between versions of plain data that are never changed in place. Each version shares with the
 * one before all that is the same, so keeping many is cheap, and so is comparing them.
 */
import jsonPatch, { type Operation } from "fast-json-patch";
import { copyData } from "../plain-data.ts";

type Fields = Record<string, unknown>;

export interface Changes<T> {
  patch: Operation[];
  /** Equal to the later data, in the order of its keys too, but safe from what is done to that later. */
  version: T;
}

/** Both must be objects. One walk does the work of the library's `compare` and of a copy, several times quicker. */
export function changesTo<T extends object>(earlier: T, later: T): Changes<T> {
  const differ = new Differ();
  return { version: differ.version(earlier, later) as T, patch: differ.patch };
}

/** The next version. The one that is given stays as it was. */
export function patched<T extends object>(version: T, patch: readonly Operation[] = []): T {
  if (patch.length === 0) return version;
  const copies = new Set<unknown>();
  function own<Part>(part: Part): Part {
    if (copies.has(part)) return part;
    const copy = (Array.isArray(part) ? [...part] : { ...part }) as Part;
    copies.add(copy);
    return copy;
  }
  const next = own(version);
  for (const operation of patch) {
    let holder = next as Fields;
    for (const step of operation.path.split("/").slice(1, -1)) {
      const key = step.includes("~") ? jsonPatch.unescapePathComponent(step) : step;
      holder = holder[key] = own(holder[key] as Fields);
    }
    jsonPatch.applyOperation(next, operation);
  }
  return next;
}

class Differ {
  readonly patch: Operation[] = [];
  readonly #path: Array<string | number> = [];

  version(earlier: object, later: object): unknown {
    return Array.isArray(later)
      ? this.#list(earlier as unknown[], later)
      : this.#fields(earlier as Fields, later as Fields);
  }

  #list(earlier: unknown[], later: unknown[]): unknown[] {
    for (let at = earlier.length - 1; at >= later.length; at--) this.#remove(at);
    let version = earlier.length > later.length ? earlier.slice(0, later.length) : earlier;
    for (let at = 0; at < later.length; at++) {
      const was = earlier[at];
      if (was === later[at] && at < earlier.length) continue;
      const item = this.#part(at, was, later[at] ?? null);
      if (item === was) continue;
      if (version === earlier) version = earlier.slice();
      version[at] = item;
    }
    return version;
  }

  #fields(earlier: Fields, later: Fields): Fields {
    const keys = Object.keys(earlier);
    let version = earlier;
    let count = 0;
    for (const key in later) {
      const now = later[key];
      if (now === undefined) continue;
      if (key !== keys[count++]) return this.#reshaped(version, later);
      const was = earlier[key];
      if (was === now) continue;
      const value = this.#part(key, was, now);
      if (value === was) continue;
      if (version === earlier) version = { ...earlier };
      version[key] = value;
    }
    return count === keys.length ? version : this.#reshaped(version, later);
  }

  /** For an object whose keys have changed, or their order. */
  #reshaped(earlier: Fields, later: Fields): Fields {
    const own = (fields: Fields, key: string): unknown =>
      Object.hasOwn(fields, key) ? fields[key] : undefined;
    for (const key in earlier)
      if (earlier[key] !== undefined && own(later, key) === undefined) this.#remove(key);
    const kept = Object.entries(later).filter(([, now]) => now !== undefined);
    return Object.fromEntries(kept.map(([key, now]) => [key, this.#part(key, own(earlier, key), now)]));
  }

  #part(key: string | number, was: unknown, now: unknown): unknown {
    if (was === now) return was;
    if (isObject(was) && isObject(now) && Array.isArray(was) === Array.isArray(now)) {
      this.#path.push(key);
      const version = this.version(was, now);
      this.#path.pop();
      return version;
    }
    const value = copyData(now);
    this.patch.push({ op: was === undefined ? "add" : "replace", path: this.#pointerTo(key), value });
    return value;
  }

  #remove(key: string | number): void {
    this.patch.push({ op: "remove", path: this.#pointerTo(key) });
  }

  #pointerTo(key: string | number): string {
    let pointer = "";
    for (const step of [...this.#path, key]) pointer += `/${jsonPatch.escapePathComponent(String(step))}`;
    return pointer;
  }
}

function isObject(data: unknown): data is object {
  return typeof data === "object" && data !== null;
}
