/** One item of content on its way in or out, as the YAML that we ship or as that YAML's data. */

import { Document, isScalar, visit } from "yaml";
import * as z from "zod";
import { oneOf } from "../engine/content/schemas.ts";
import { InputError } from "../engine/errors.ts";
import { copyData, type Fields, isFields } from "../engine/plain-data.ts";
import type { Library } from "./library.ts";
import { RULE_SETS, SCENARIOS } from "./listing.ts";
import { RULES } from "./own-rules.ts";
import { checkDepth } from "./reading/data.ts";
import { FileError } from "./reading/files.ts";
import { type FieldProblem, problemsWith, readMended, readSource, type Source } from "./reading/read.ts";
import { checkVersion, FILE_VERSION, without } from "./reading/versioned.ts";

/** `value` is the item as the game reads it, with its defaults and whatever it names in place. */
export type Verdict = { value: unknown; problems?: never } | { value?: never; problems: FieldProblem[] };

export function verdictOn(library: Library, kind: string, data: unknown): Verdict {
  checkDepth(data);
  try {
    return problemsWith(data, library.schemaOf(kind));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: [{ path: [], message: error.message }] };
  }
}

/** A file's data without `version` and `game`, with whatever was forgiven put right. It may not name another game. */
export function dataOfFile(library: Library, kind: string, written: Source): Fields {
  const source = checkVersion(written);
  readSource(source, z.object({ game: oneOf("game of this kind", [library.game.id]).optional() }));
  return readMended(without(source, "game"), library.schemaOf(kind)).data as Fields;
}

/** The same for data that came from no file. An error names the field. */
export function checkedData(library: Library, kind: string, data: unknown): Fields {
  const file = "";
  checkDepth(data);
  try {
    return readMended({ file, data, lineOf: () => undefined }, library.schemaOf(kind)).data as Fields;
  } catch (error) {
    throw error instanceof FileError && error.file === file ? new InputError(error.problem) : error;
  }
}

/** Commands take these as files, which must then say whose they are. */
const NAME_THEIR_GAME = [SCENARIOS, RULE_SETS, RULES, "forces"];
const LONGEST_LIST_ON_A_LINE = 100;

/** As a file that a person would write: without the fields that say only what goes without saying. */
export function documentText(library: Library, kind: string, data: Fields): string {
  const game = NAME_THEIR_GAME.includes(kind) ? { game: library.game.id } : {};
  const document = new Document(
    { version: FILE_VERSION, ...game, ...withoutDefaults(data, library.schemaOf(kind)) },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every(isScalar) && list.items.join(", ").length <= LONGEST_LIST_ON_A_LINE;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function withoutDefaults(data: Fields, schema: z.ZodType): Fields {
  const meaning = (fields: Fields): string | undefined => JSON.stringify(schema.safeParse(fields).data);
  const whole = meaning(data);
  if (whole === undefined) return data;
  const short = copyData(data);
  const holders = new Map<string, Fields[]>();
  gatherBlanks(short, "", holders);
  // A field is tried everywhere at once, since reading the item again for each would take seconds.
  for (const [place, all] of holders) {
    const field = place.slice(place.lastIndexOf("/") + 1, place.lastIndexOf("="));
    const values = all.map((holder) => holder[field]);
    for (const holder of all) holder[field] = undefined;
    if (meaning(short) !== whole) for (const [at, holder] of all.entries()) holder[field] = values[at];
  }
  return JSON.parse(JSON.stringify(short));
}

/** Groups the objects that have the same simple value in the same field at the same depth. */
function gatherBlanks(data: unknown, path: string, holders: Map<string, Fields[]>): void {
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
