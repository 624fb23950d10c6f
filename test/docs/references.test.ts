import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { normalizePath } from "vite";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/formats/reading/files.ts";
import { PAGES, readPage, wordsOf } from "./pages.ts";

const FOLDERS = ["src", "test", "content", "docs", "scripts", ".ci", "bench"];

/** Compared as text, since some disks would find a file under any letter case. */
const PATHS = [
  ...readdirSync(PACKAGE_ROOT),
  ...FOLDERS.flatMap((folder) =>
    readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, encoding: "utf8" }).map(
      (path) => `${folder}/${normalizePath(path)}`,
    ),
  ),
];

const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function leadsSomewhere(page: string, link: string) {
  const [file, anchor] = link.split("#");
  const target = file ? posix.join(page, "..", file).replace(/\/$/, "") : page;
  return PATHS.includes(target) && (!anchor || readPage(target).headings.map(anchorOf).includes(anchor));
}

const isFromRoot = (word: string) => FOLDERS.some((folder) => word.startsWith(`${folder}/`));

/** A word in capitals stands for any name. A source file may be named from any folder above it. */
function exists(path: string) {
  const pattern = path
    .replace(/\/$/, "")
    .replaceAll(".", "\\.")
    .replace(/\b[A-Z]{2,}\b|\*/g, "[^/]+");
  const wanted = new RegExp(`${isFromRoot(path) ? "^" : "(^|/)"}${pattern}$`);
  return PATHS.some((each) => wanted.test(each));
}

test.each(PAGES)("the links and source paths in %s lead somewhere", (page) => {
  const { links, spans, commands } = readPage(page);
  expect(links.filter((link) => !/^https?:/.test(link) && !leadsSomewhere(page, link))).toEqual([]);
  const words = [...spans, ...commands].flatMap(wordsOf);
  expect(words.filter((word) => (isFromRoot(word) || /\.tsx?$/.test(word)) && !exists(word))).toEqual([]);
});

test("the README links to every page", () => {
  expect(readPage("README.md").links).toEqual(expect.arrayContaining(PAGES.slice(1)));
});

test("every path can be checked out on Windows and macOS", () => {
  const forbidden = /[<>:"|?*\\]|[ .](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i;
  expect(PATHS.filter((path) => forbidden.test(path))).toEqual([]);
  expect(new Set(PATHS.map((path) => path.toLowerCase())).size).toBe(PATHS.length);
});
