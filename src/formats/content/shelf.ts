import type * as z from "zod";
import type { Shelf } from "../../engine/content/shelf.ts";
import { InputError } from "../../engine/errors.ts";
import type { Fields } from "../../engine/plain-data.ts";
import { valueAt } from "../reading/data.ts";
import { readSource } from "../reading/read.ts";
import { checkVersion, type FieldsSource } from "../reading/versioned.ts";
import { withCorrections } from "./corrections.ts";
import type { FileShelf } from "./file-shelf.ts";
import type { OwnContent, OwnDocument, OwnListing } from "./own.ts";

export type Origin = "shipped" | "corrected" | "own";

/** What is shipped and uncorrected has revision 0. */
export interface ContentListing extends OwnListing {
  origin: Origin;
}

/** One game's shipped content with users' own laid over it. It remembers what it has read. */
export class ContentShelf implements Shelf {
  readonly shipped: FileShelf;
  readonly own: OwnContent;
  readonly #game: string;
  readonly #ids = new Map<string, string[]>();

  constructor(game: string, shipped: FileShelf, own: OwnContent) {
    this.#game = game;
    this.shipped = shipped;
    this.own = own;
  }

  over(own: OwnContent): ContentShelf {
    return new ContentShelf(this.#game, this.shipped, own);
  }

  /** The shipped ones come first. */
  ids(kind: string): readonly string[] {
    const ids = this.#ids.get(kind) ?? [
      ...new Set([...this.shipped.ids(kind), ...this.own.ids(...this.#placeOf(kind))]),
    ];
    this.#ids.set(kind, ids);
    return ids;
  }

  /** Without checking any of them, so that one that no longer reads can still be found and mended. */
  list(kind: string): ContentListing[] {
    const own = new Map(this.own.list(...this.#placeOf(kind)).map((listing) => [listing.id, listing]));
    const shipped = this.shipped.ids(kind).map((id) => this.listing(kind, id));
    for (const { id } of shipped) own.delete(id);
    return [...shipped, ...[...own.values()].map((listing) => ({ ...listing, origin: "own" as const }))];
  }

  listing(kind: string, id: string): ContentListing {
    const document = this.document(kind, id);
    const origin = !document ? "shipped" : this.isShipped(kind, id) ? "corrected" : "own";
    const { revision = 0, owner = null } = document ?? {};
    return { id, ...titleOf(this.source(kind, id).data, id), origin, revision, owner };
  }

  read<T>(kind: string, id: string, schema: z.ZodType<T>): T {
    try {
      return readSource(this.source(kind, id), schema);
    } catch (error) {
      const document = this.document(kind, id);
      if (!(error instanceof InputError && document?.base)) throw error;
      // Our changes and the user's do not fit together, so theirs stand alone.
      return readSource(sourceOf(kind, document), schema);
    }
  }

  source(kind: string, id: string): FieldsSource {
    const document = this.document(kind, id);
    if (!document) return this.shipped.source(kind, id);
    const source = sourceOf(kind, document);
    if (!document.base || !this.isShipped(kind, id)) return source;
    const now = this.shipped.source(kind, id).data;
    return { ...source, data: withCorrections(document.base, source.data, now) as Fields };
  }

  /** What a user has stored under this id. */
  document(kind: string, id: string): OwnDocument | undefined {
    return this.own.read(...this.#placeOf(kind), id);
  }

  isShipped(kind: string, id: string): boolean {
    return this.shipped.ids(kind).includes(id);
  }

  #placeOf(kind: string): [game: string, kind: string] {
    const [game = "", borrowed] = kind.split(":");
    return borrowed === undefined ? [this.#game, kind] : [game, borrowed];
  }
}

export function titleOf(data: unknown, fallback: string): { name: string; summary: string } {
  const text = (field: string): string => String(valueAt(data, [field]) ?? "").trim();
  return { name: text("name") || fallback, summary: text("summary") };
}

function sourceOf(kind: string, { id, data }: OwnDocument): FieldsSource {
  return checkVersion({ file: `${kind}/${id}`, data, lineOf: () => undefined });
}
