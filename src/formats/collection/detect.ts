/** Works out which game a file is for, and in which format. */
import * as z from "zod";
import { LineError } from "../../engine/content/loose.ts";
import type { Collecting, FigureKind, Find, Reader } from "../../engine/contract/collecting.ts";
import { InputError, must } from "../../engine/errors.ts";
import { matchName, requireName, slug } from "../../engine/names.ts";
import { listed } from "../../engine/sentence.ts";
import { titleOf } from "../content/shelf.ts";
import { dataOfFile } from "../documents.ts";
import type { Libraries } from "../libraries.ts";
import type { Library } from "../library.ts";
import { readSource } from "../reading/read.ts";
import { checkVersion, without } from "../reading/versioned.ts";
import { parseYaml } from "../reading/yaml/parse.ts";
import { paperOf } from "./paper.ts";
import { findsInSheet, meaningsOf, type Sheet, sheetIn } from "./spreadsheet.ts";

export interface TextFile {
  name: string;
  text: string;
}

/** A game, with what it says about its figures. */
export interface Collection extends Collecting {
  library: Library;
}

export async function collectionOf(library: Library): Promise<Collection> {
  const collecting = await library.game.collecting?.();
  if (!collecting) throw new InputError(`${library.game.name} has no figures to collect.`);
  return { ...collecting, library };
}

/** The kind that a spreadsheet holds. */
export function mainKind({ kinds }: Collecting): [string, FigureKind] {
  return must(Object.entries(kinds)[0], "kind of figure");
}

export interface Detected {
  collection: Collection;
  format: string;
  finds(warn: Parameters<Reader["read"]>[1]): Iterable<Find>;
}

/** `game` is for a file that does not say. One that is plainly another game's is refused. */
export async function detect(file: TextFile, libraries: Libraries, game?: string): Promise<Detected> {
  const wanted = game && (await libraries.open(game)).game;
  const all = await Promise.all(libraries.ids.map((id) => libraries.open(id)));
  const collections = await Promise.all(all.filter((library) => library.game.collecting).map(collectionOf));
  const found = formatOf(file, collections, wanted ? wanted.id : undefined);
  const { id, name } = found.collection.library.game;
  if (wanted && wanted.id !== id) throw new InputError(`This is for ${name}, not ${wanted.name}.`);
  return found;
}

export function isOwnYaml(text: string): boolean {
  const top = text.slice(0, 5000);
  return (
    /^\W{0,2}version\W{0,2}:\W{0,4}\d+\W{0,2}(#.*)?$/im.test(top) && /^\W{0,2}(name|game)\W{0,2}:/im.test(top)
  );
}

function formatOf(file: TextFile, collections: readonly Collection[], game?: string): Detected {
  const paper = paperOf(file.text);
  const named = (id: string): Collection => {
    const ids = collections.map(({ library }) => library.game.id);
    const byName = collections.find(({ library }) => matchName(id, [library.game.name]));
    return byName ?? must(collections[ids.indexOf(requireName("game", id, ids))], "game");
  };
  if (paper.data === undefined && isOwnYaml(paper.text)) return ownFile(file, named, game);
  const sheet = paper.data === undefined ? sheetIn(paper.text) : undefined;
  const readers = collections.flatMap((collection) =>
    collection.readers.map((reader) => ({ collection, reader })),
  );
  const isOurs = sheet?.headings.some((heading) => /^(game|speed-?1|steps)$/.test(slug(heading)));
  const known = isOurs ? undefined : readers.find(({ reader }) => reader.recognises(paper));
  if (known) return { ...known, format: known.reader.name, finds: (warn) => known.reader.read(paper, warn) };
  if (!sheet) {
    const formats = [
      ...readers.map(({ reader }) => reader.name),
      'a spreadsheet with the headings "name" and "game"',
    ];
    throw new InputError(
      `This is in no format that Houserules reads: ${listed([...formats, "our own YAML"], "or")}.`,
    );
  }
  const collection = gameOfSheet(sheet, collections, named, game);
  return {
    collection,
    format: "spreadsheet",
    finds: (warn) => findsInSheet(sheet, mainKind(collection), warn),
  };
}

function gameOfSheet(
  sheet: Sheet,
  collections: readonly Collection[],
  named: (id: string) => Collection,
  game?: string,
): Collection {
  const said = gameInColumn(sheet, named);
  if (said ?? game) return said ?? named(game ?? "");
  const fits = collections.map((each) => meaningsOf(sheet, mainKind(each)[1]).filter(Boolean).length);
  const best = collections.filter((_, at) => fits[at] === Math.max(...fits));
  if (best.length === 1) return must(best[0], "game");
  const ids = best.map(({ library }) => library.game.id);
  throw new InputError(
    `This spreadsheet could be for ${listed(ids, "or")}. Add a column "game", or use --game.`,
  );
}

/** A row without a name, such as one of totals, is no figure and has no say. */
function gameInColumn({ headings, rows }: Sheet, named: (id: string) => Collection): Collection | undefined {
  const columns = headings.map(slug);
  const [gameAt, nameAt] = [columns.indexOf("game"), columns.indexOf("name")];
  const seen = new Set(["", "game"]);
  let said: Collection | undefined;
  for (const { line, cells } of rows) {
    const cell = cells[gameAt] ?? "";
    if (!cells[nameAt] || seen.has(slug(cell))) continue;
    seen.add(slug(cell));
    try {
      said ??= named(cell);
      if (said !== named(cell))
        throw new InputError("This spreadsheet mixes games. Give each one a file of its own.");
    } catch (error) {
      throw error instanceof InputError ? new LineError(line, error.message) : error;
    }
  }
  return said;
}

/** A figure or a force in our own YAML. It is the kind that has the most of its fields. */
function ownFile(file: TextFile, named: (id: string) => Collection, game?: string): Detected {
  const written = parseYaml(file.text, file.name);
  const source = checkVersion(written);
  const id = readSource(source, z.object({ game: z.string().optional() })).game ?? game;
  if (id === undefined)
    throw new InputError('The file does not say its game. Add a line "game:", or use --game.');
  const collection = named(id);
  const { library } = collection;
  const keys = Object.keys(without(source, "game").data);
  const fit = (schema: z.ZodType): number =>
    schema instanceof z.ZodObject
      ? keys.filter((key) => matchName(key, Object.keys(schema.shape))).length
      : 0;
  const kinds = [
    { kind: "forces", fit: fit(library.stock.forces) },
    ...Object.entries(collection.kinds).map(([kind, { fields }]) => ({ kind, fit: fit(fields) })),
  ];
  const { kind } = kinds.reduce((best, each) => (each.fit > best.fit ? each : best));
  const data = dataOfFile(library, kind, written);
  const { name } = titleOf(data, file.name);
  return { collection, format: "YAML", finds: () => [{ kind, id: slug(name), name, read: () => data }] };
}
