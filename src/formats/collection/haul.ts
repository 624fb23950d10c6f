/** All that some files hold, read and checked but not yet kept. */
import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { LineError } from "../../engine/content/loose.ts";
import type { Find, Outline } from "../../engine/contract/collecting.ts";
import { InputError } from "../../engine/errors.ts";
import { slug } from "../../engine/names.ts";
import type { Fields } from "../../engine/plain-data.ts";
import type { Libraries } from "../libraries.ts";
import { FileError, MEGABYTE, placeIn } from "../reading/files.ts";
import { readMended } from "../reading/read.ts";
import { type Collection, detect, type TextFile } from "./detect.ts";

export const MOST_IMPORT_BYTES = 50 * MEGABYTE;
const MOST_FINDS = 100_000;
const LONGEST_ID = 70;
/** Between so many figures, a server gets on with its tables. */
export const FIGURES_AT_A_TIME = 100;

export interface Caught {
  collection: Collection;
  kind: string;
  id: string;
  name: string;
  /** Its file and line. */
  place: string;
  data: Fields;
  /** For a figure. A force is checked later, with the figures that it names. */
  figure?: { value: unknown; outline: Outline };
  warnings: string[];
}

export interface Haul {
  files: Array<{ name: string; game: string; format: string }>;
  caught: Caught[];
  skipped: Array<{ name: string; reason: string; place: string }>;
  warnings: string[];
}

/** Throws a FileError for a file that cannot be used at all. */
export async function haulFrom(
  files: readonly TextFile[],
  libraries: Libraries,
  game?: string,
): Promise<Haul> {
  const haul: Haul = { files: [], caught: [], skipped: [], warnings: [] };
  const byId = new Map<string, Caught>();
  if (game !== undefined) await libraries.open(game);
  for (const file of files) {
    try {
      const { collection, format, finds } = await detect(file, libraries, game);
      haul.files.push({ name: file.name, game: collection.library.game.id, format });
      let count = 0;
      for (const find of finds((warning, line) =>
        haul.warnings.push(`${placeIn(file.name, line)}: ${warning}`),
      )) {
        if (++count > MOST_FINDS) throw new InputError(`The limit is ${MOST_FINDS} figures in a file.`);
        if (count % FIGURES_AT_A_TIME === 0) await setImmediate();
        const place = placeIn(file.name, find.line);
        try {
          keepOnce(haul, byId, read(find, collection, place));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          haul.skipped.push({
            name: find.name,
            reason: error instanceof FileError ? error.problem : error.message,
            place,
          });
        }
      }
      if (count === 0) throw new InputError(`This is read as ${format}, but holds no figures.`);
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof FileError) throw error;
      throw new FileError(file.name, error instanceof LineError ? error.line : undefined, error.message);
    }
  }
  return haul;
}

function read(find: Find, collection: Collection, place: string): Caught {
  const { kind, name } = find;
  const warnings = new Set<string>();
  const written = find.read((warning) => warnings.add(warning)) as Fields;
  const found = { collection, kind, name, place, warnings: [...warnings] };
  const sort = collection.kinds[kind];
  if (!sort) return { ...found, id: idOf(find.id ?? name), data: written };
  const { value, data } = readMended(
    { file: place, data: written, lineOf: () => undefined },
    collection.library.schemaOf(kind),
  );
  const outline = sort.outline(value);
  const id = idOf(find.id || `${name} ${outline.points}`);
  return { ...found, id, data: data as Fields, figure: { value, outline } };
}

/** A long one keeps its end, which is where names differ. */
function idOf(text: string): string {
  const id = slug(text) || "unnamed";
  return id.length > LONGEST_ID ? slug(`${id.slice(0, LONGEST_ID - 20)}-${id.slice(-19)}`) : id;
}

/** Of two with one id, a twin is left out, and one that differs takes the next number. */
function keepOnce(haul: Haul, byId: Map<string, Caught>, caught: Caught): void {
  const { collection, kind, id: stem } = caught;
  const keyOf = (id: string): string => `${collection.library.game.id}/${kind}/${id}`;
  for (let copy = 2, earlier = byId.get(keyOf(stem)); earlier; earlier = byId.get(keyOf(caught.id))) {
    if (isDeepStrictEqual(earlier.data, caught.data)) {
      haul.warnings.push(`${caught.place}: ${caught.name}: It is given twice, and is kept once.`);
      return;
    }
    if (copy > MOST_NAMESAKES)
      throw new InputError(`${MOST_NAMESAKES} others already have its id, "${stem}".`);
    caught.id = `${stem}-${copy++}`;
  }
  if (caught.id !== stem)
    caught.warnings.push(`Another has the id "${stem}", so it is kept as "${caught.id}".`);
  byId.set(keyOf(caught.id), caught);
  haul.caught.push(caught);
}

const MOST_NAMESAKES = 100;
