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
  .map((path) => readModule(path, readFileSync(join(SOURCE, path), "utf8")));
const imports = files.flatMap(({ path, local }) => local.map((target) => ({ from: path, to: target })));

function readModule(path: string, text: string) {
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
  const targets = new Map<string, Set<string>>();
  for (const { from, to } of edges) targets.set(from, (targets.get(from) ?? new Set()).add(to));
  const cleared = new Set<string>();
  function search(path: string[]): string[] {
    const at = path.at(-1);
    if (path.indexOf(at) < path.length - 1) return path.slice(path.indexOf(at));
    if (cleared.has(at)) return [];
    for (const to of targets.get(at) ?? []) {
      const circle = search([...path, to]);
      if (circle.length > 0) return circle;
    }
    cleared.add(at);
    return [];
  }
  return edges.map(({ from }) => search([from])).find((circle) => circle.length > 0) ?? [];
}

/** An import, as one between the two files or folders at which its ends' paths part. */
function betweenSiblings({ from, to }) {
  const [source, target] = [from.split("/"), to.split("/")];
  const depth = source.findIndex((name, at) => name !== target[at]) + 1 || source.length;
  return { from: source.slice(0, depth).join("/"), to: target.slice(0, depth).join("/") };
}

test("nothing imports itself in a circle: no file and no folder, at any depth, even for a type", () => {
  const circleWith = (...added: string[][]) =>
    circleIn([...imports, ...added.map(([from, to]) => ({ from, to }))].map(betweenSiblings));
  expect(circleWith()).toEqual([]);

  expect(circleWith(["engine/table.ts", "engine/table.ts"])).not.toEqual([]);
  expect(circleWith(["engine/rulebook.ts", "engine/table.ts"])).not.toEqual([]);
  expect(circleWith(["engine/play/input.ts", "engine/record/changes.ts"])).not.toEqual([]);
  expect(circleWith(["bots/bot.ts", "lab/statistics.ts"])).not.toEqual([]);
});

test("every way of importing is seen", () => {
  const { local } = readModule(
    "x/x.ts",
    `import type { A } from "./a.ts"; import { type B } from "./b.ts"; import "./c.css"; export * from "./d.ts";
    export type { E } from "./e.ts"; type F = import("./f.ts").F; const g = () => import("./g.ts");`,
  );
  expect(local).toEqual(["x/a.ts", "x/b.ts", "x/c.css", "x/d.ts", "x/e.ts", "x/f.ts", "x/g.ts"]);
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
