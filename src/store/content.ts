import { isDeepStrictEqual } from "node:util";
import { InputError } from "../engine/errors.ts";
import { slug } from "../engine/names.ts";
import { type Fields, isFields } from "../engine/plain-data.ts";
import { listed } from "../engine/sentence.ts";
import { afterChanges, type ContentChange, type OwnDocument } from "../formats/content/own.ts";
import { titleOf } from "../formats/content/shelf.ts";
import { checkedData } from "../formats/documents.ts";
import type { Library } from "../formats/library.ts";
import { FILE_VERSION } from "../formats/reading/versioned.ts";
import { ContentError, staleError, writeContent } from "./content-store.ts";
import type { Database } from "./database.ts";
import { brokenBy } from "./dependants.ts";
import { PictureStore } from "./picture-store.ts";

/** Who is writing: a member's id, or null for the host, who may change anything. */
export type Author = string | null;

/** `data` is as its YAML file would be, without `version` and `game`. */
export interface Draft {
  kind: string;
  data: unknown;
  /** Left out, it is made from the name. */
  id?: string;
  /** Its schema has already accepted it as it stands. */
  isChecked?: boolean;
}

export interface Saved {
  id: string;
  /** The forces and scenarios that this change has left unplayable, each with the reason. */
  warnings: string[];
}

export type Imported =
  | { id: string; outcome: "added" | "changed" | "unchanged" }
  | { id: string; outcome: "refused"; problem: string };

/** The page for making an item is at this id. */
const NEW = "new";
const LONGEST_ID = 80;

/** Changes users' content. It is read through a library's shelf, and `library` must be one laid over this database. */
export class Content {
  readonly pictures: PictureStore;
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
    this.pictures = new PictureStore(db);
  }

  /** Under an id that nothing has yet. */
  create(library: Library, { kind, data, id }: Draft, author: Author): Promise<Saved> {
    const checked = checkedData(library, kind, data);
    const stem = idFrom(kind, id, checked);
    const taken = new Set([NEW, ...library.shelf.ids(kind)]);
    let free = stem;
    for (let copy = 2; taken.has(free); copy++) free = `${stem}-${copy}`;
    return this.#save(library, changeOf(library, kind, free, checked, author));
  }

  /** Changes what was read at `revision`. A change to what is shipped is kept as a correction. */
  update(
    library: Library,
    { kind, id, data }: Draft & { id: string },
    revision: number,
    author: Author,
  ): Promise<Saved> {
    const { shelf } = library;
    if (changeable(library, kind, id, author) !== revision) throw staleError();
    const checked = checkedData(library, kind, data);
    const change = changeOf(library, kind, id, checked, author);
    const isAsShipped = isDeepStrictEqual(
      checked,
      shelf.isShipped(kind, id) && shelf.shipped.source(kind, id).data,
    );
    return this.#save(library, isAsShipped ? { ...change, document: null } : change);
  }

  /** Deletes a user's own item, unless something needs it, or takes back their correction. `others` may borrow it. */
  async delete(
    library: Library,
    kind: string,
    id: string,
    author: Author,
    others: readonly Library[] = [],
  ): Promise<Saved> {
    if (changeable(library, kind, id, author) === 0)
      throw new InputError("What is shipped cannot be deleted.");
    const change = { game: library.game.id, kind, id, document: null };
    const users = library.shelf.isShipped(kind, id)
      ? []
      : [library, ...others].flatMap((each) => brokenBy(each, change));
    if (users.length > 0) {
      const names = listed(users.map(({ name }) => name));
      throw new ContentError("in-use", `This is used by ${names}. Take it out of there first.`);
    }
    return this.#save(library, change);
  }

  /**
   * Many at once, in one transaction; they may name each other. Each replaces the user's item of the same id,
   * so the same drafts twice make no duplicates, and none ever replaces what is shipped.
   */
  async import(library: Library, drafts: readonly Draft[], author: Author): Promise<Imported[]> {
    const { shelf } = library;
    const tried = drafts.map(({ kind, id, data, isChecked }) => {
      const stem = idFrom(kind, id, data);
      const free = stem === NEW || shelf.isShipped(kind, stem) ? `${stem}-own` : stem;
      return { data, isChecked, change: changeOf(library, kind, free, isFields(data) ? data : {}, author) };
    });
    const trial = library.over(
      afterChanges(
        shelf.own,
        tried.map(({ change }) => change),
      ),
    );
    const kept: ContentChange[] = [];
    const seen = new Map<string, Fields>();
    const results = tried.map(({ data, isChecked, change: unchecked }): Imported => {
      const { kind, id } = unchecked;
      try {
        const change = isChecked
          ? unchecked
          : changeOf(library, kind, id, checkedData(trial, kind, data), author);
        const [was, earlier] = [
          change.document.revision > 1 ? shelf.document(kind, id) : undefined,
          seen.get(`${kind}/${id}`),
        ];
        const isSame = isDeepStrictEqual(earlier ?? was?.data, change.document.data);
        if (earlier && !isSame)
          throw new InputError(`An earlier one, which differs, has the same id, "${id}".`);
        seen.set(`${kind}/${id}`, change.document.data);
        if (isSame) return { id, outcome: "unchanged" };
        if (was) requireOwner(was.owner, author);
        kept.push(change);
        return { id, outcome: was ? "changed" : "added" };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { id, outcome: "refused", problem: error.message };
      }
    });
    if (kept.length > 0) await writeContent(this.#db, kept);
    return results;
  }

  async #save(library: Library, change: ContentChange): Promise<Saved> {
    const warnings = brokenBy(library, change).map(
      ({ name, problem }) => `${name} cannot be played now. ${problem}`,
    );
    await writeContent(this.#db, [change]);
    return { id: change.id, warnings };
  }
}

function idFrom(kind: string, id: string | undefined, data: unknown): string {
  return slug(slug(id ?? titleOf(data, "").name).slice(0, LONGEST_ID)) || kind;
}

function changeOf(
  { game, shelf }: Library,
  kind: string,
  id: string,
  data: Fields,
  author: Author,
): ContentChange & { document: OwnDocument } {
  const { revision = 0, owner = author } = shelf.document(kind, id) ?? {};
  const base = shelf.isShipped(kind, id) ? shelf.shipped.source(kind, id).data : null;
  const written = JSON.parse(JSON.stringify({ version: FILE_VERSION, ...data }));
  const document = { id, ...titleOf(data, id), revision: revision + 1, owner, data: written, base };
  return { game: game.id, kind, id, document };
}

export function requireItem({ shelf }: Library, kind: string, id: string): void {
  if (!shelf.ids(kind).includes(id)) {
    throw new ContentError("missing", "There is no such item here. It may have been deleted.");
  }
}

/** Gives its revision. */
function changeable(library: Library, kind: string, id: string, author: Author): number {
  requireItem(library, kind, id);
  const { owner = null, revision = 0 } = library.shelf.document(kind, id) ?? {};
  requireOwner(owner, author);
  return revision;
}

function requireOwner(owner: Author, author: Author): void {
  if (author !== null && author !== owner) {
    throw new ContentError(
      "forbidden",
      "Only its owner or the host can change this. Save a copy of your own.",
    );
  }
}
