import { sql } from "kysely";
import { InputError } from "../engine/errors.ts";
import type { ContentChange, OwnDocument } from "../formats/content/own.ts";
import type { Database } from "./database.ts";
import type { Schema } from "./schema.ts";

/** A change to content that cannot be made, however well it is written. */
export class ContentError extends InputError {
  readonly reason: "missing" | "stale" | "forbidden" | "in-use";

  constructor(reason: ContentError["reason"], message: string) {
    super(message);
    this.reason = reason;
  }
}

export function staleError(): ContentError {
  return new ContentError(
    "stale",
    "This has been changed in another window. Save a copy to keep your changes.",
  );
}

const ROWS_PER_INSERT = 500;

/** One transaction. Nothing is written unless each document follows the revision that is stored. */
export function writeContent(db: Database, changes: readonly ContentChange[]): Promise<void> {
  const rows = changes.flatMap(({ game, kind, document }) => (document ? rowOf(game, kind, document) : []));
  return db.transaction().execute(async (transaction) => {
    await transaction.updateTable("content_changes").set({ count: sql`count + 1` }).execute();
    for (const { game, kind, id } of changes.filter(({ document }) => !document)) {
      await transaction
        .deleteFrom("content")
        .where((row) => row.and({ game, kind, id }))
        .execute();
    }
    for (let first = 0; first < rows.length; first += ROWS_PER_INSERT) {
      await upsert(transaction, rows.slice(first, first + ROWS_PER_INSERT));
    }
  });
}

const CHANGING = ["revision", "name", "summary", "updated_at", "json", "base"] as const;

async function upsert(db: Database, rows: Array<Schema["content"]>): Promise<void> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("content")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(["game", "kind", "id"])
        .doUpdateSet(Object.fromEntries(CHANGING.map((column) => [column, sql.ref(`excluded.${column}`)])))
        .where(sql<boolean>`content.revision = excluded.revision - 1`),
    )
    .executeTakeFirst();
  if (Number(numInsertedOrUpdatedRows) < rows.length) throw staleError();
}

function rowOf(game: string, kind: string, { data, base, ...listing }: OwnDocument): Schema["content"] {
  const texts = { json: JSON.stringify(data), base: base && JSON.stringify(base) };
  return { game, kind, ...listing, ...texts, updated_at: new Date().toISOString() };
}
