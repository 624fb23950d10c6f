import * as z from "zod";
import { matchName } from "../engine/names.ts";
import type { Libraries } from "../formats/libraries.ts";
import type { Library } from "../formats/library.ts";
import { inPlaceSchema, OWN_RULES } from "../formats/own-rules.ts";
import { readSource } from "../formats/reading/read.ts";
import { readVersioned } from "../formats/reading/versioned.ts";
import { meansFile } from "./arguments.ts";

/** Makes the rules that are written in a `--rules` file known, so that cases, `--set` and `--vary` can name them. */
export function withRulesOf(file: string, libraries: Libraries): Libraries {
  if (!meansFile(file)) return libraries;
  const opened = new WeakMap<Library, Library>();

  function knowing(library: Library): Library {
    const source = readVersioned(file);
    const { game } = readSource(source, z.object({ game: z.string() }));
    if (!matchName(game, [library.game.id])) return library;
    return library.adding(
      readSource(source, z.object({ [OWN_RULES]: inPlaceSchema(library.game) }))[OWN_RULES],
    );
  }

  return {
    ...libraries,
    async open(typed) {
      const plain = await libraries.open(typed);
      const library = opened.get(plain) ?? knowing(plain);
      opened.set(plain, library);
      return library;
    },
  };
}
