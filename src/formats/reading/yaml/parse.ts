import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { matchName } from "../../../engine/names.ts";
import type { Path } from "../data.ts";
import { FileError, MEGABYTE } from "../files.ts";
import type { Source } from "../read.ts";
import { readText } from "../text.ts";
import { checkDocument, checkText, startOf } from "./faults.ts";
import { retype } from "./retype.ts";

const MOST_BYTES = 2 * MEGABYTE;

/** Whatever a file's own directives and tags ask for, it gives plain data. */
const OPTIONS = {
  schema: "core",
  resolveKnownTags: false,
  merge: true,
  stringKeys: true,
  uniqueKeys: false,
  prettyErrors: false,
  logLevel: "error",
} as const;

export function readYaml(file: string): Source {
  return parseYaml(readText(file, MOST_BYTES), file);
}

export function parseYaml(written: string, file: string): Source {
  const text = retype(written);
  function refuse(offset: number, problem: string): never {
    throw new FileError(file, text.slice(0, offset).split("\n").length, problem);
  }
  checkText(text, refuse);
  const lines = new LineCounter();
  const document = parseDocument(text, { ...OPTIONS, lineCounter: lines });
  checkDocument(document, refuse);
  try {
    const data = document.toJS({ maxAliasCount: -1 });
    return { file, data, lineOf: (path) => lines.linePos(offsetOf(document, path)).line };
  } catch (error) {
    throw new FileError(file, undefined, `This is not valid YAML. ${(error as Error).message}.`);
  }
}

function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = startOf(document.contents);
  for (const key of path) {
    const child = childOf(isAlias(node) ? node.resolve(document) : node, key);
    if (!isNode(child?.start)) break;
    offset = startOf(child.start);
    node = child.value;
  }
  return offset;
}

function childOf(node: unknown, key: PropertyKey): { start: unknown; value: unknown } | undefined {
  if (isSeq(node)) return { start: node.items[Number(key)], value: node.items[Number(key)] };
  if (!isMap(node)) return undefined;
  const names = node.items.map((pair) => (isScalar(pair.key) ? String(pair.key.value) : ""));
  const name = matchName(String(key), names);
  const pair = name === undefined ? undefined : node.items[names.indexOf(name)];
  return pair && { start: pair.key, value: pair.value };
}
