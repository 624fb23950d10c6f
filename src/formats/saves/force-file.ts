import { matchName, requireName } from "../../engine/names.ts";
import { dataOfFile } from "../documents.ts";
import type { Library } from "../library.ts";
import type { Source } from "../reading/read.ts";

export interface Force {
  name: string;
  summary?: string;
}

/** A force file, which may leave out its `game` but may not name another. */
export function readForce(library: Library, written: Source): Force {
  return library.stock.forces.parse(dataOfFile(library, "forces", written));
}

/** By its id or its name. */
export function forceOnShelf(library: Library, typed: string): Force {
  const { shelf, stock } = library;
  const forces = library.forces();
  const named =
    forces.find(({ id }) => id === typed) ??
    forces.findLast(({ name }) => matchName(typed, [name]) !== undefined);
  return shelf.read("forces", named?.id ?? requireName("force", typed, shelf.ids("forces")), stock.forces);
}
