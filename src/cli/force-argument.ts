import { existsSync } from "node:fs";
import { resolve, sep } from "node:path";
import * as z from "zod";
import { oneOf } from "../engine/content/schemas.ts";
import { matchName, requireName } from "../engine/names.ts";
import { isOwnYaml } from "../formats/collection/detect.ts";
import { haulFrom, MOST_IMPORT_BYTES } from "../formats/collection/haul.ts";
import { checkedData } from "../formats/documents.ts";
import type { Libraries } from "../formats/libraries.ts";
import type { Library } from "../formats/library.ts";
import { blaming, FileError } from "../formats/reading/files.ts";
import { readSource } from "../formats/reading/read.ts";
import { readText } from "../formats/reading/text.ts";
import { checkVersion } from "../formats/reading/versioned.ts";
import { readYaml } from "../formats/reading/yaml/parse.ts";
import { type Force, readForce } from "../formats/saves/force-file.ts";

interface NamedForce {
  library: Library;
  force: Force;
  /** What came up in reading another program's file. */
  warnings: string[];
}

/** A force file, any file that `import` reads a force from, or GAME/FORCE for one that is kept. */
export async function forceNamed(typed: string, libraries: Libraries): Promise<NamedForce> {
  const [game = "", id, ...more] = typed.split("/");
  if (id && more.length === 0 && !id.includes(".") && !existsSync(typed) && matchName(game, libraries.ids)) {
    const library = await libraries.open(game);
    const found = requireName("force", id, library.shelf.ids("forces"));
    return { library, force: library.shelf.read("forces", found, library.stock.forces), warnings: [] };
  }
  const text = /\.ya?ml$/i.test(typed) ? undefined : readText(typed, MOST_IMPORT_BYTES);
  return text === undefined || isOwnYaml(text)
    ? ownFile(typed, libraries)
    : foreignFile(typed, text, libraries);
}

async function ownFile(file: string, libraries: Libraries): Promise<NamedForce> {
  const source = readYaml(file);
  const named = readSource(checkVersion(source), z.object({ game: oneOf("game", libraries.ids).optional() }));
  // A game's own content files say which game they are for by their folder.
  const id = named.game ?? libraries.ids.find((each) => resolve(file).split(sep).at(-3) === each);
  if (id === undefined) {
    throw new FileError(
      file,
      1,
      `The file must have a line "game:", with one of ${libraries.ids.join(", ")}.`,
    );
  }
  const library = await libraries.open(id);
  return { library, force: readForce(library, source), warnings: [] };
}

async function foreignFile(file: string, text: string, libraries: Libraries): Promise<NamedForce> {
  const { caught, skipped, warnings } = await haulFrom([{ name: file, text }], libraries);
  const [found, other] = caught.filter(({ kind }) => kind === "forces");
  const last = skipped.at(-1);
  if (!found)
    throw new FileError(
      file,
      undefined,
      last ? `${last.name}: ${last.reason}` : "This holds figures, but no force.",
    );
  if (other)
    throw new FileError(file, undefined, "This holds several forces. Import it, and name one as GAME/FORCE.");
  const { library } = found.collection;
  return {
    library,
    force: blaming(file, () => library.stock.forces.parse(checkedData(library, "forces", found.data))),
    warnings: [
      ...warnings,
      ...caught.flatMap((each) => each.warnings.map((warning) => `${each.name}: ${warning}`)),
    ],
  };
}
