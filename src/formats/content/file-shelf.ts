import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { onDisk } from "../reading/files.ts";
import { type FieldsSource, readVersioned, without } from "../reading/versioned.ts";

const EXTENSION = ".yaml";

/** One game's content, kept as `<kind>/<id>.yaml` in a folder. Each file is read once, when first wanted. */
export class FileShelf {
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

  source(kind: string, id: string): FieldsSource {
    const file = join(this.#folderOf(kind), id + EXTENSION);
    const source = this.#sources.get(file) ?? without(readVersioned(file), "game");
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
