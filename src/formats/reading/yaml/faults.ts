import {
  type Document,
  type ErrorCode,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  type Node,
  type YAMLMap,
} from "yaml";
import { quoted } from "../../../engine/content/loose.ts";
import { DEEPEST_NESTING, TOO_DEEP } from "../data.ts";
import { tokensOf } from "./tokens.ts";

const MOST_ALIASES = 5000;
const MOST_VALUES = 1_000_000;

/** For those of the library's errors whose own words are meant for programmers. */
const ERRORS: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation here, and put quotes around any text that contains ": ".',
  MULTILINE_IMPLICIT_KEY: 'Check the indentation here, and that each name is followed by ": ".',
  MULTIPLE_DOCS: 'A file holds one thing, so nothing may follow "---".',
  NON_STRING_KEY: "A field's name must be plain text.",
  RESOURCE_EXHAUSTION: TOO_DEEP,
  TAB_AS_INDENT: "Indent with spaces, not tabs.",
};

export type Refuse = (offset: number, problem: string) => never;

/** Refuses, before the slow work of parsing, what would make it slower still. */
export function checkText(yaml: string, refuse: Refuse): void {
  let depth = 0;
  let aliases = 0;
  for (const { type, offset, text } of tokensOf(yaml)) {
    if (type === "flow-seq-start" || type === "flow-map-start") depth++;
    if (type === "flow-seq-end" || type === "flow-map-end") depth--;
    if (type === "alias" || type === "anchor") aliases++;
    if (depth < 0) refuse(offset, `This "${text}" closes nothing.`);
    if (depth > DEEPEST_NESTING) refuse(offset, TOO_DEEP);
    if (aliases > MOST_ALIASES)
      refuse(offset, `It has over ${MOST_ALIASES} anchors and aliases, which is the limit.`);
  }
}

interface Extent {
  values: number;
  levels: number;
}

/** Refuses bad syntax, repeated names, and whatever would be too large or deep once its aliases are followed. */
export function checkDocument(document: Document, refuse: Refuse): void {
  const [error] = document.errors;
  if (error) refuse(error.pos[0], ERRORS[error.code] ?? `This is not valid YAML. ${error.message}.`);
  const anchors = new Map<string, Extent>();

  function measure(node: unknown, depth: number): Extent {
    if (!isNode(node)) return { values: 1, levels: 0 };
    if (depth > DEEPEST_NESTING) refuse(startOf(node), TOO_DEEP);
    if (isAlias(node)) {
      const problem = `No whole "&${node.source}" comes before "*${node.source}". If it is text, put it in quotes.`;
      return anchors.get(node.source) ?? refuse(startOf(node), problem);
    }
    if (isMap(node)) checkNames(node, refuse);
    if (node.anchor) anchors.delete(node.anchor);
    const extent = { values: 1, levels: 0 };
    for (const item of isCollection(node) ? node.items : []) {
      const inner = measure(isPair(item) ? item.value : item, depth + 1);
      extent.values += inner.values;
      extent.levels = Math.max(extent.levels, inner.levels + 1);
    }
    if (extent.levels > DEEPEST_NESTING) refuse(startOf(node), TOO_DEEP);
    if (extent.values > MOST_VALUES)
      refuse(startOf(node), `It holds over ${MOST_VALUES} values, which is the limit.`);
    if (node.anchor) anchors.set(node.anchor, extent);
    return extent;
  }
  measure(document.contents, 0);
}

/** The library's own check of this takes quadratic time. */
function checkNames({ items }: YAMLMap, refuse: Refuse): void {
  const seen = new Set<unknown>();
  for (const key of items.map((pair) => pair.key).filter(isScalar)) {
    if (seen.has(key.value)) refuse(startOf(key), `${quoted(key.value)} is given twice.`);
    seen.add(key.value);
  }
}

export function startOf(node: Node | null): number {
  return node?.range?.[0] ?? 0;
}
