import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { InputError } from "../engine/errors.ts";
import { matchName } from "../engine/names.ts";
import { checkBounds, type Path } from "./data.ts";
import { blaming, FileError, MEGABYTE } from "./files.ts";
import type { Source } from "./read.ts";
import { readText } from "./text.ts";

const MOST_BYTES = 2 * MEGABYTE;
const MOST_ALIASES = 10_000;
const MOST_VALUES = 1_000_000;

export function readYaml(file: string): Source {
  return parseYaml(readText(file, MOST_BYTES), file);
}

export function parseYaml(text: string, file: string): Source {
  const lines = new LineCounter();
  const document = parseDocument(text, {
    lineCounter: lines,
    prettyErrors: false,
    merge: true,
    stringKeys: true,
    logLevel: "error",
  });
  const [error] = document.errors;
  if (error) throw new FileError(file, lines.linePos(error.pos[0]).line, `${error.message}.`);
  const data = blaming(file, () => dataOf(document));
  return { file, data, lineOf: (path) => lines.linePos(offsetOf(document, path)).line };
}

function dataOf(document: Document): unknown {
  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (error) {
    throw new InputError((error as Error).message);
  }
  checkBounds(data, MOST_VALUES);
  return data;
}

function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    const child = childOf(isAlias(node) ? node.resolve(document) : node, key);
    if (!isNode(child?.start)) break;
    offset = child.start.range?.[0] ?? offset;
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
