import { stringify } from "yaml";
import * as z from "zod";
import { oneOf } from "../engine/shelf.ts";
import { copyData } from "../engine/table.ts";
import { isFields } from "./data.ts";
import type { Library } from "./library.ts";
import { readSource, type Source } from "./read.ts";
import { checkVersion, FILE_VERSION, without } from "./versioned.ts";

export interface Force {
  name: string;
  summary?: string;
}

/** A force file, which may leave out its `game` but may not name another. */
export function readForce({ game, stock }: Library, written: Source): Force {
  const source = checkVersion(written);
  readSource(source, z.object({ game: oneOf("game of this kind", [game.id]).optional() }));
  return readSource(without(source, "game"), stock.forces);
}

/** As a file that a person would write: without the fields that say only what goes without saying. */
export function forceText({ game, stock }: Library, force: Force): string {
  const whole = JSON.stringify(stock.forces.parse(force));
  const short = copyData(force);
  const isSame = (): boolean => JSON.stringify(stock.forces.safeParse(short).data) === whole;
  const holders = new Map<string, Array<Record<string, unknown>>>();
  gatherBlanks(short, "", holders);
  // A field is tried everywhere at once, since reading the force again for each would take seconds.
  for (const [place, all] of holders) {
    const field = place.slice(place.lastIndexOf("/") + 1, place.lastIndexOf("="));
    const values = all.map((holder) => holder[field]);
    for (const holder of all) holder[field] = undefined;
    if (!isSame()) for (const [at, holder] of all.entries()) holder[field] = values[at];
  }
  return stringify(dropEmpty({ version: FILE_VERSION, game: game.id, ...short }), {
    aliasDuplicateObjects: false,
  });
}

/** Groups the objects that have the same simple value in the same field at the same depth. */
function gatherBlanks(
  data: unknown,
  path: string,
  holders: Map<string, Array<Record<string, unknown>>>,
): void {
  if (Array.isArray(data)) for (const item of data) gatherBlanks(item, path, holders);
  if (!isFields(data)) return;
  for (const [field, value] of Object.entries(data)) {
    const text = JSON.stringify(value) ?? "";
    if (/^(0|1|false|null|\[\]|"[a-z-]*"|\{("[\w-]+":0,?)*\})$/.test(text)) {
      const place = `${path}/${field}=${text}`;
      holders.set(place, [...(holders.get(place) ?? []), data]);
    } else {
      gatherBlanks(value, `${path}/${field}`, holders);
    }
  }
}

function dropEmpty(data: unknown): unknown {
  return JSON.parse(JSON.stringify(data));
}
