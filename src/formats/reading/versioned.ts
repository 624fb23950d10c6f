import * as z from "zod";
import { matchName } from "../../engine/names.ts";
import { type Fields, isFields } from "../../engine/plain-data.ts";
import { FileError } from "./files.ts";
import { readSource, type Source } from "./read.ts";
import { readYaml } from "./yaml/parse.ts";

/** Of content files, rule sets and cases. */
export const FILE_VERSION = 1;

export interface FieldsSource extends Source {
  data: Fields;
}

export function newerThanKnown(version: number, known: number): string {
  return `It was made for a newer Houserules: it has version ${version}, and this one reads up to ${known}.`;
}

/** A YAML file with its `version` checked and taken out. */
export function readVersioned(file: string): FieldsSource {
  return checkVersion(readYaml(file));
}

const versioned = z.object({ version: z.int().min(1) });

export function checkVersion(source: Source): FieldsSource {
  const { data, file } = source;
  if (!isFields(data) || matchName("version", Object.keys(data)) === undefined) {
    const problem =
      data === null ? "The file is empty." : `The file must have the line "version: ${FILE_VERSION}".`;
    throw new FileError(file, 1, problem);
  }
  const { version } = readSource(source, versioned);
  if (version > FILE_VERSION) {
    throw new FileError(file, source.lineOf(["version"]), newerThanKnown(version, FILE_VERSION));
  }
  return without({ ...source, data }, "version");
}

export function without(source: FieldsSource, field: string): FieldsSource {
  const written = matchName(field, Object.keys(source.data));
  const kept = Object.entries(source.data).filter(([name]) => name !== written);
  return { ...source, data: Object.fromEntries(kept) };
}
