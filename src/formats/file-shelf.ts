import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type * as z from "zod";
import type { Shelf } from "../engine/shelf.ts";
import { onDisk } from "./files.ts";
import { readSource } from "./read.ts";
import { type FieldsSource, readVersioned } from "./versioned.ts";

const EXTENSION = ".yaml";

/** One game's content, kept as `<kind>/<id>.yaml` in a folder. Each file is read once, when first wanted. */
export class FileShelf implements Shelf {
  readonly #folder: string;
  readonly #ids = new Map<string, string[]>();
  readonly #sources = new Map<string, FieldsSource>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  ids(kind: string): readonly string[] {
    const ids = this.#ids.get(kind) ?? idsIn(this.#folderOf(kind));
    this.#ids.set(kind, ids);
    return ids;
  }

  read<T>(kind: string, id: string, schema: z.ZodType<T>): T {
    return readSource(this.source(kind, id), schema);
  }

  source(kind: string, id: string): FieldsSource {
    const file = join(this.#folderOf(kind), id + EXTENSION);
    const source = this.#sources.get(file) ?? readVersioned(file);
    this.#sources.set(file, source);
    return source;
  }

  #folderOf(kind: string): string {
    return kind.includes(":") ? join(this.#folder, "..", ...kind.split(":")) : join(this.#folder, kind);
  }
}

function idsIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return onDisk(folder, () => readdirSync(folder))
    .filter((name) => name.endsWith(EXTENSION) && !name.startsWith("."))
    .map((name) => name.slice(0, -EXTENSION.length))
    .sort();
}
