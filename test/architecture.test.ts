import { readdirSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { join, posix } from "node:path";
import { normalizePath, parseSync, Visitor } from "vite";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../src/formats/reading/files.ts";

/** Imports point down this list, or sideways within a line. */
const LAYERS = [
  ["cli", "server", "web"],
  ["store"],
  ["lab", "bots", "formats"],
  ["games"],
  ["boards"],
  ["engine"],
];
const SHARED_BY_GAMES = "clix";
const GAME_NAMES = /clix|dungeons|mage.?knight|brik.?wars|wizard.?kings/i;
const NODE_AND_DOM =
  /^(process|Buffer|require|window|document|navigator|localStorage|fetch|setTimeout|HTML\w*Element)$/;

const SOURCE = join(PACKAGE_ROOT, "src");
const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .map(normalizePath)
  .filter((path) => /\.(tsx?|css|html)$/.test(path))
  .map(readModule);
const imports = files.flatMap(({ path, local }) => local.map((target) => ({ from: path, to: target })));

function readModule(path: string) {
  const text = readFileSync(join(SOURCE, path), "utf8");
  const specifiers: string[] = [];
  const names = new Set<string>();
  const note = ({ source }) => typeof source?.value === "string" && specifiers.push(source.value);
  const visitor = new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
    TSImportType: note,
    Identifier: ({ name }) => names.add(name),
  });
  if (/\.tsx?$/.test(path)) visitor.visit(parseSync(path, text).program);
  return {
    path,
    text,
    names,
    local: specifiers.filter((name) => name.startsWith(".")).map((name) => posix.join(path, "..", name)),
    packages: specifiers.filter((name) => !name.startsWith(".")),
  };
}

const topOf = (path: string) => path.split("/")[0];
const layerOf = (path: string) => LAYERS.findIndex((layer) => layer.includes(topOf(path)));
const gameOf = (path: string) => /^(?:web\/)?games\/([^/]+)\//.exec(path)?.[1];

test("every file is in a layer, and imports point down", () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(files.map(({ path }) => path).filter((path) => layerOf(path) < 0)).toEqual([]);
  expect(imports.filter(({ from, to }) => !to.startsWith("../") && layerOf(to) < layerOf(from))).toEqual([]);
});

function circleIn(edges: typeof imports): string[] {
  const cleared = new Set<string>();
  function search(path: string[]): string[] {
    const at = path.at(-1);
    if (path.indexOf(at) < path.length - 1) return path.slice(path.indexOf(at));
    if (cleared.has(at)) return [];
    for (const { to } of edges.filter(({ from }) => from === at)) {
      const circle = search([...path, to]);
      if (circle.length > 0) return circle;
    }
    cleared.add(at);
    return [];
  }
  return edges.map(({ from }) => search([from])).find((circle) => circle.length > 0) ?? [];
}

test("no files import each other in a circle, and no top folders do", () => {
  expect(circleIn([...imports, { from: "engine/table.ts", to: "engine/record/match.ts" }])).not.toEqual([]);
  expect(circleIn(imports)).toEqual([]);
  const betweenFolders = imports.map(({ from, to }) => ({ from: topOf(from), to: topOf(to) }));
  expect(circleIn(betweenFolders.filter(({ from, to }) => from !== to))).toEqual([]);
});

test("the engine uses nothing of Node or the DOM, and nor do the boards, games and bots import Node", () => {
  const isNode = (name: string) => name.startsWith("node:") || builtinModules.includes(name);
  const found = files.flatMap(({ path, packages, names }) => {
    const used = [
      ...(["engine", "boards", "games", "bots"].includes(topOf(path)) ? packages.filter(isNode) : []),
      ...(topOf(path) === "engine" ? [...names].filter((name) => NODE_AND_DOM.test(name)) : []),
    ];
    return used.map((name) => `${path}: ${name}`);
  });
  expect(found).toEqual([]);
});

test("a game's folder is imported only by that game and by the lists of games", () => {
  const isAllowed = ({ from, to }) =>
    gameOf(to) === undefined ||
    gameOf(to) === gameOf(from) ||
    (gameOf(to) === SHARED_BY_GAMES && gameOf(from) !== undefined) ||
    /^(web\/)?games\/index\.tsx?$/.test(from);
  expect(imports.filter((edge) => !isAllowed(edge))).toEqual([]);
});

test("nothing outside the games' folders names a game", () => {
  const shell = files.filter(({ path }) => !/^(web\/)?games\//.test(path));
  expect(
    shell.flatMap(({ path, text }) => GAME_NAMES.exec(text)?.map((name) => `${path}: ${name}`) ?? []),
  ).toEqual([]);
});
