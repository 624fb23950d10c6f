/** The README and the docs, taken apart. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../src/formats/reading/files.ts";

const FENCED = /^( *)```(\w*)\n(.*?)^\1```/gms;

export const PAGES = [
  "README.md",
  ...readdirSync(join(PACKAGE_ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

export function readPage(page: string) {
  const text = readFileSync(join(PACKAGE_ROOT, page), "utf8");
  const blocks = [...text.matchAll(FENCED)].map(([, indent, language, code]) => ({
    language,
    code: code.replace(new RegExp(`^${indent}`, "gm"), ""),
  }));
  const prose = text.replace(FENCED, "");
  const all = (pattern: RegExp) => [...prose.matchAll(pattern)].map(([, found]) => found.replace("\n", " "));
  return {
    blocks,
    commands: blocks.flatMap(({ language, code }) => (language === "sh" ? code.trim().split("\n") : [])),
    /** What stands between backticks in the text. */
    spans: all(/`([^`]+)`/g),
    links: all(/\]\(([^)]+)\)/g),
    headings: all(/^#+ (.+)$/gm),
  };
}

/** Writes out each of a page's examples that starts with its file's name, and gives the names. */
export function unpackExamples(page: string, folder: string): string[] {
  return readPage(page).blocks.flatMap(({ code }) => {
    const name = /^(?:#|\/\/) (\S+\.\w+)\n/.exec(code)?.[1];
    if (name) writeFileSync(join(folder, name), code);
    return name ?? [];
  });
}

export function wordsOf(command: string): string[] {
  return [...command.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
}
