/** A game's figures, listed for searching and for a spreadsheet. */
import { setImmediate } from "node:timers/promises";
import type { FigureKind, Outline } from "../../engine/contract/collecting.ts";
import { InputError } from "../../engine/errors.ts";
import { slug } from "../../engine/names.ts";
import type { Fields } from "../../engine/plain-data.ts";
import { NO_CONTENT } from "../content/own.ts";
import type { Origin } from "../content/shelf.ts";
import type { Library } from "../library.ts";
import { type Collection, collectionOf, mainKind } from "./detect.ts";
import { FIGURES_AT_A_TIME } from "./haul.ts";
import { sheetText } from "./spreadsheet.ts";

export interface Entry extends Omit<Outline, "words"> {
  kind: string;
  id: string;
  origin: Origin;
  /** What only a search looks at. */
  words: string;
  /** Given for one that has no file of its own, and so cannot be asked for by id. */
  figure?: Fields;
  /** Why it no longer reads, if so. */
  problem?: string;
}

function entryOf(sort: FigureKind, figure: unknown): Omit<Entry, "kind" | "id" | "origin"> {
  const { words, ...outline } = sort.outline(figure);
  return { ...outline, words: [...new Set(words)].join(" ") };
}

/** Checking 10,000 figures takes seconds, so each is checked again only once it has changed. */
export class Entries {
  readonly #lists = new WeakMap<Library, Promise<Entry[]>>();
  readonly #known = new Map<string, Map<string, { json: string; entry: Entry }>>();

  of(library: Library): Promise<Entry[]> {
    const list = this.#lists.get(library) ?? this.#list(library);
    this.#lists.set(library, list);
    list.catch(() => this.#lists.delete(library));
    return list;
  }

  async #list(library: Library): Promise<Entry[]> {
    const { kinds } = await collectionOf(library);
    const { shelf, game } = library;
    const [before, now] = [this.#known.get(game.id), new Map<string, { json: string; entry: Entry }>()];
    for (const [kind, sort] of Object.entries(kinds)) {
      for (const { id, name, origin } of shelf.list(kind)) {
        if (now.size % FIGURES_AT_A_TIME === 0) await setImmediate();
        const json = JSON.stringify(shelf.document(kind, id)?.data) ?? "";
        // It may have been deleted since it was listed.
        if (json === "" && origin === "own") continue;
        const was = before?.get(`${kind}/${id}`);
        now.set(
          `${kind}/${id}`,
          was?.json === json
            ? was
            : { json, entry: { kind, id, origin, ...read(library, kind, sort, id, name) } },
        );
      }
    }
    this.#known.set(game.id, now);
    const inPlace = Object.entries(kinds).flatMap(([kind, sort]) =>
      (sort.inPlace?.(library.over(NO_CONTENT).shelf) ?? []).map(
        ({ figure, set }, at): Entry => ({
          kind,
          id: `in-place-${at}`,
          origin: "shipped",
          ...entryOf(sort, figure),
          set,
          figure: figure as Fields,
        }),
      ),
    );
    return [...[...now.values()].map(({ entry }) => entry), ...inPlace];
  }
}

function read(
  library: Library,
  kind: string,
  sort: FigureKind,
  id: string,
  name: string,
): ReturnType<typeof entryOf> {
  try {
    return entryOf(sort, library.shelf.read(kind, id, library.schemaOf(kind)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      name,
      points: 0,
      clicks: 0,
      set: "",
      tags: [],
      words: "",
      unenforced: false,
      problem: error.message,
    };
  }
}

/** The user's own figures, or with `isAll` the shipped ones too. */
export async function collectionSheet(
  collection: Collection,
  isAll: boolean,
): Promise<{ text: string; count: number }> {
  const [kind, sort] = mainKind(collection);
  const { library } = collection;
  const figures: Array<{ id: string; figure: Fields }> = [];
  for (const { id, origin } of library.shelf.list(kind)) {
    if (figures.length % FIGURES_AT_A_TIME === 1) await setImmediate();
    if (isAll || origin !== "shipped")
      figures.push({ id, figure: library.shelf.read(kind, id, library.schemaOf(kind)) as Fields });
  }
  for (const { figure, set } of (isAll && sort.inPlace?.(library.over(NO_CONTENT).shelf)) || []) {
    const id = slug(`${set} ${sort.outline(figure).name}`);
    if (!figures.some((each) => each.id === id)) figures.push({ id, figure: figure as Fields });
  }
  return { text: sheetText(library.game.id, sort, figures), count: figures.length };
}
