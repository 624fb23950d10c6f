import { dataOfFile } from "./content/documents.ts";
import type { Library } from "./library.ts";
import type { Source } from "./read.ts";

export interface Force {
  name: string;
  summary?: string;
}

/** A force file, which may leave out its `game` but may not name another. */
export function readForce(library: Library, written: Source): Force {
  return library.stock.forces.parse(dataOfFile(library, "forces", written));
}
