import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import type Sqlite from "libsql";
import { InputError } from "../engine/errors.ts";
import type { OwnContent, OwnDocument, OwnListing } from "../formats/content/own.ts";
import type { Libraries } from "../formats/libraries.ts";
import type { Library } from "../formats/library.ts";
import { databaseFile } from "./location.ts";

const LISTING = "'id', id, 'name', name, 'summary', summary, 'revision', revision, 'owner', owner";
const OF_KIND = "from content where game = ? and kind = ?";

/** Each gives one JSON text, since rows are slow to fetch one by one. */
const QUERIES = {
  changes: "select cast(count as text) from content_changes",
  ids: `select json_group_array(id) from (select id ${OF_KIND} order by id)`,
  list: `select json_group_array(json_object(${LISTING})) from (select * ${OF_KIND} order by id)`,
  read: `select json_object(${LISTING}, 'data', json(json), 'base', json(base)) ${OF_KIND} and id = ?`,
};

/**
 * Reads users' content at once, as a shelf must, over a connection of its own. It never makes or changes the
 * file, and loads SQLite only if there is one, so a command pays for no more than it reads.
 */
export class ContentReader implements OwnContent {
  readonly #file: string;
  readonly #statements = new Map<string, Sqlite.Statement>();
  #sqlite: Sqlite.Database | undefined;

  constructor(folder?: string) {
    this.#file = databaseFile(folder);
  }

  /** How often the content has been written to, by any program. */
  changes(): number {
    return this.#ask("changes") ?? 0;
  }

  ids(game: string, kind: string): string[] {
    return this.#ask("ids", game, kind) ?? [];
  }

  list(game: string, kind: string): OwnListing[] {
    return this.#ask("list", game, kind) ?? [];
  }

  read(game: string, kind: string, id: string): OwnDocument | undefined {
    return this.#ask("read", game, kind, id);
  }

  close(): void {
    this.#sqlite?.close();
    this.#sqlite = undefined;
    this.#statements.clear();
  }

  #ask<T>(query: keyof typeof QUERIES, ...values: string[]): T | undefined {
    try {
      const statement = this.#statements.get(query) ?? this.#open()?.prepare(QUERIES[query]).raw();
      if (!statement) return undefined;
      this.#statements.set(query, statement);
      const [row] = statement.all(values) as Array<[string]>;
      return row && JSON.parse(row[0]);
    } catch (error) {
      const { message } = error as Error;
      // A database from before there was any content is upgraded by the next program to write to it.
      if (message.includes("no such table")) return undefined;
      throw new InputError(`${this.#file} cannot be read: ${message}. Choose another folder with --data.`);
    }
  }

  #open(): Sqlite.Database | undefined {
    if (!this.#sqlite && existsSync(this.#file)) {
      const Connection: typeof Sqlite = createRequire(import.meta.url)("libsql");
      this.#sqlite = new Connection(this.#file);
      this.#sqlite.exec("pragma busy_timeout = 2000; pragma query_only = on");
    }
    return this.#sqlite;
  }
}

/** The same games with users' content laid over theirs. Each `open` sees all that has been written so far. */
export function withContent(libraries: Libraries, reader: ContentReader): Libraries {
  const opened = new WeakMap<Library, { changes: number; library: Library }>();
  return {
    ...libraries,
    listings: () => libraries.listings().map((listing) => listing.over(reader)),
    async open(typed) {
      const shipped = await libraries.open(typed);
      const [changes, last] = [reader.changes(), opened.get(shipped)];
      const library = last?.changes === changes ? last.library : shipped.over(reader);
      opened.set(shipped, { changes, library });
      return library;
    },
  };
}
