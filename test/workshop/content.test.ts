import { copyFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { run } from "../../src/cli/program.ts";
import { Terminal } from "../../src/cli/terminal.ts";
import { Match } from "../../src/engine/record/match.ts";
import { withCorrections } from "../../src/formats/content/corrections.ts";
import { formOf } from "../../src/formats/content/form.ts";
import { dataOfFile, documentText } from "../../src/formats/documents.ts";
import { iconOutline } from "../../src/formats/icons.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { Library } from "../../src/formats/library.ts";
import { parseYaml } from "../../src/formats/reading/yaml/parse.ts";
import { Content } from "../../src/store/content.ts";
import { ContentReader, withContent } from "../../src/store/content-reader.ts";
import { openDatabase } from "../../src/store/database.ts";
import { DATABASE_FILE } from "../../src/store/location.ts";
import { toyLibraries } from "../engine/toy-library.ts";
import { REACHABLE, startServer } from "../server/harness.ts";
import { gamesWith } from "../support/games.ts";
import { scratchFolder } from "../support/scratch.ts";

const FORCES = "/api/games/toy/content/forces";
const HEROCLIX = "/api/games/heroclix/content";
const fileOf = (text, encoding = "utf8") => ({
  name: "mine",
  base64: Buffer.from(text, encoding).toString("base64"),
});

async function openContent(data = scratchFolder(), shipped = SHIPPED) {
  const [db, reader] = [await openDatabase(data), new ContentReader(data)];
  onTestFinished(async () => {
    reader.close();
    await db.destroy();
  });
  return { data, content: new Content(db), open: withContent(shipped, reader).open };
}

async function houserules(...words) {
  let out = "";
  const stream = { write: (text) => (out += text) };
  await run([...words, "--json"], new Terminal(stream, stream), toyLibraries());
  return JSON.parse(out);
}

test("a user's force is imported, listed, changed, seated, written as YAML and deleted", async () => {
  const server = await startServer();
  const refused = await server.send("POST", `${FORCES}/import`, fileOf("version: 1\nnmae: Gold"));
  expect(refused.body.error).toMatch(/^mine:2: .*"name"/);
  const saved = await server.ok(
    "POST",
    `${FORCES}/import`,
    fileOf("\ufeffversion: 1\r\nName: Gold", "utf16le"),
  );
  expect(saved).toMatchObject({ id: "gold", origin: "own", revision: 1, data: { name: "Gold" } });
  expect((await server.ok("POST", FORCES, { data: { name: "Red" } })).id).toBe("red-2");

  const change = { revision: 1, data: { name: "Doré" } };
  await server.ok("PUT", `${FORCES}/gold`, change);
  expect((await server.send("PUT", `${FORCES}/gold`, change)).status).toBe(409);
  expect((await server.ok("GET", "/api/games/toy")).forces[2]).toMatchObject({ name: "Doré", saved: true });
  expect((await (await server.newTable({ forces: [null, "gold"] })).look(0)).seats[1].name).toBe("Doré");
  expect(await (await fetch(`${server.url}${FORCES}/gold/download`)).text()).toBe(
    "version: 1\ngame: toy\nname: Doré\n",
  );
  await server.ok("DELETE", `${FORCES}/gold`);
  for (const path of [`${FORCES}/gold`, `${FORCES}/..%2Fscenarios%2Fduel`, "/api/games/toy/content/maps"]) {
    expect((await server.send("GET", path)).status).toBe(404);
  }
  expect((await server.send("DELETE", `${FORCES}/red`)).status).toBe(400);
});

test("a member changes only their own, and only of the kinds that are theirs to have", async () => {
  const server = await startServer(REACHABLE);
  const [ann, bob] = [await server.addMember("Ann"), await server.addMember("Bob")];
  expect(await ann.ok("POST", FORCES, { data: { name: "Gold" } })).toMatchObject({ owner: ann.id });
  const rename = (id, revision) => ["PUT", `${FORCES}/${id}`, { revision, data: { name: "Lead" } }];
  for (const reply of [
    await bob.send(...rename("gold", 1)),
    await bob.send("DELETE", `${FORCES}/gold`),
    await ann.send(...rename("red", 0)),
    await ann.send("POST", "/api/games/toy/content/rule-sets", { data: { name: "Mine" } }),
    await server.visitor.send("GET", FORCES),
  ]) {
    expect(reply.status).toBe(403);
  }
  expect(await server.ok(...rename("gold", 1))).toMatchObject({ name: "Lead", owner: ann.id });
});

test("commands and a running server see what the other wrote, and a command that reads makes no database", async () => {
  const empty = scratchFolder();
  const scenariosIn = async (data) =>
    (await houserules("games", "--data", data))[0].scenarios.map(({ id }) => id);
  expect(await scenariosIn(empty)).not.toContain("feud");
  expect(existsSync(join(empty, DATABASE_FILE))).toBe(false);

  const toy = await toyLibraries().open("toy");
  const libraries = { ...toyLibraries(), open: async () => toy };
  const server = await startServer({ libraries });
  const { data: duel } = await server.ok("GET", "/api/games/toy/content/scenarios/duel");
  await server.ok("POST", "/api/games/toy/content/scenarios", { data: { ...duel, name: "Feud" } });
  expect(await scenariosIn(server.data)).toContain("feud");
  expect(await houserules("play", "toy/feud", "--data", server.data)).toHaveProperty("winners");

  await server.newTable();
  const { content, open } = await openContent(server.data, libraries);
  await content.create(await open("toy"), { kind: "forces", data: { name: "Gold" } }, null);
  expect((await (await server.newTable({ forces: ["gold"] })).look(0)).seats[0].name).toBe("Gold");
});

test("what is in use is not deleted, and a change that breaks a scenario says so", async () => {
  const { ok, send } = await startServer({ libraries: SHIPPED });
  const [{ id: shipped }] = await ok("GET", `${HEROCLIX}/figures`);
  const { data } = await ok("GET", `${HEROCLIX}/figures/${shipped}`);
  await ok("POST", `${HEROCLIX}/figures`, { data: { ...data, name: "Mine" } });
  await ok("POST", `${HEROCLIX}/forces`, { data: { name: "Solo", figures: ["mine"] } });
  const refused = await send("DELETE", `${HEROCLIX}/figures/mine`);
  expect([refused.status, refused.body.error]).toEqual([409, expect.stringContaining("used by Solo")]);

  const seats = [{ force: "solo" }, { force: "solo" }];
  const [{ id: scenario }] = await ok("GET", `${HEROCLIX}/scenarios`);
  const model = (await ok("GET", `${HEROCLIX}/scenarios/${scenario}`)).data;
  await ok("POST", `${HEROCLIX}/scenarios`, { data: { ...model, name: "Mirror", seats } });
  const dear = await ok("PUT", `${HEROCLIX}/figures/mine`, { revision: 1, data: { ...data, points: 999 } });
  expect(dear.warnings).toEqual([expect.stringMatching(/^Mirror cannot be played now/)]);
  const checked = await ok("POST", `${HEROCLIX}/figures/check`, { data: { ...data, name: "", points: -1 } });
  expect(checked.problems.map(({ path }) => path)).toEqual([["name"], ["points"]]);
});

test("a victim that another game borrows, and a scenario's rule set, are in use too", async () => {
  const { ok, send } = await startServer({ libraries: SHIPPED });
  const dungeons = "/api/games/dungeons/content";
  await ok("POST", "/api/games/horrorclix/content/victims", { data: { name: "Vicar", speed: 3 } });
  const { data: model } = await ok("GET", `${dungeons}/scenarios/race-for-the-crypt`);
  const data = { ...model, name: "Evensong", rules: "sunday", "victim-pool": ["vicar"] };
  expect((await ok("POST", `${dungeons}/scenarios/check`, { data })).problems).toMatchObject([
    { path: ["rules"] },
  ]);
  await ok("POST", `${dungeons}/rule-sets`, { data: { name: "Sunday" } });
  await ok("POST", `${dungeons}/scenarios`, { data });
  for (const path of ["/api/games/horrorclix/content/victims/vicar", `${dungeons}/rule-sets/sunday`]) {
    expect((await send("DELETE", path)).body.error).toContain("used by Evensong");
  }
});

test("many are written at once, may name each other, and a second time change nothing", async () => {
  const { content, open } = await openContent();
  const { shelf } = await open("heroclix");
  const [shipped] = shelf.ids("figures");
  const { data } = shelf.source("figures", shipped);
  const figure = (name, more = {}) => ({ kind: "figures", data: { ...data, name, ...more } });
  const drafts = [
    { kind: "forces", data: { name: "Pair", figures: ["one", "one"] } },
    figure("One"),
    figure(shipped),
    figure("Bad", { points: "many" }),
    { kind: "forces", data: { name: "Needs bad", figures: ["bad"] } },
    figure("One", { points: 1 }),
  ];
  const outcomes = async (author) =>
    (await content.import(await open("heroclix"), drafts, author)).map(
      ({ id, outcome }) => `${id} ${outcome}`,
    );
  const refusals = ["bad refused", "needs-bad refused", "one refused"];
  expect(await outcomes("ann")).toEqual(["pair added", "one added", `${shipped}-own added`, ...refusals]);
  expect(await outcomes("ann")).toEqual([
    "pair unchanged",
    "one unchanged",
    `${shipped}-own unchanged`,
    ...refusals,
  ]);
  const again = async (author) =>
    (await content.import(await open("heroclix"), drafts.slice(-1), author))[0].outcome;
  expect([await again("bob"), await again("ann")]).toEqual(["refused", "changed"]);
});

test("a correction survives an upgrade, lets our fixes to other fields through, and can be taken back", async () => {
  const { game, shelf } = await SHIPPED.open("heroclix");
  const [id] = shelf.ids("figures");
  const folder = scratchFolder();
  cpSync("content/heroclix", folder, { recursive: true });
  const file = join(folder, "figures", `${id}.yaml`);
  const { content, open } = await openContent(undefined, {
    ...SHIPPED,
    open: async () => new Library(game, folder),
  });
  const read = async () => (await open("")).shelf.read("figures", id, (await open("")).stock.figures);
  const data = { ...shelf.source("figures", id).data, points: 7 };
  await content.update(await open(""), { kind: "figures", id, data }, 0, null);

  const upgraded = readFileSync(file, "utf8").replace(/^name: .*/m, "name: Renamed");
  writeFileSync(file, upgraded.replace(/^points: .*/m, "points: 500"));
  expect(await read()).toMatchObject({ name: "Renamed", points: 7 });
  expect((await open("")).shelf.listing("figures", id)).toMatchObject({
    name: "Renamed",
    origin: "corrected",
  });
  rmSync(file);
  expect(await read()).toMatchObject({ name: data.name, points: 7 });
  writeFileSync(file, upgraded.replace(/^points: .*/m, "points: 500"));
  await content.delete(await open(""), "figures", id, null);
  expect(await read()).toMatchObject({ name: "Renamed", points: 500 });
});

const [a, b, c] = ["a", "b", "c"].map((name) => (cost) => ({ name, cost }));

test.each([
  ["a field removed, and one added", { x: 1, y: 1 }, { y: 1 }, { x: 1, y: 1, z: 1 }, { y: 1, z: 1 }],
  ["named items", [a(1), b(1)], [b(2)], [c(1), a(1), b(1)], [b(2), c(1)]],
  ["items by place", [1, 2, 3], [9, 2, 3], [1, 2, 8], [9, 2, 8]],
  ["a list that the user lengthened", [1, 2], [1, 2, 3], [1, 8], [1, 2, 3]],
  ["the rows of a map", "..\n..", "#.\n..", "..\n.~", "#.\n.~"],
])("corrections merge: %s", (_what, then, corrected, now, merged) => {
  expect(withCorrections(then, corrected, now)).toEqual(merged);
});

test("the frozen database of version 4 opens, with its own force and its correction", async () => {
  const data = scratchFolder();
  copyFileSync(new URL("../samples/database-4.db", import.meta.url), join(data, DATABASE_FILE));
  const { ok } = await startServer({ data });
  expect(await ok("GET", FORCES)).toMatchObject([
    { id: "blue", origin: "shipped" },
    { id: "red", name: "Crimson", origin: "corrected" },
    { id: "gold", name: "Gold", origin: "own", owner: "ann" },
  ]);
});

test("a form has its schema's limits, defaults, choices and references", async () => {
  const [horror, dungeons, kings] = await Promise.all(
    ["horrorclix", "dungeons", "wizard-kings"].map(SHIPPED.open),
  );
  expect(formOf(horror.schemaOf("twists")).fields).toMatchObject({
    name: { type: "text", longest: 80 },
    kind: { type: "choice", choices: ["twist", "clock", "subplot"], usual: "twist" },
    roll: { type: "number", min: 2, max: 6, step: 1, optional: true },
    does: { fields: { stop: { type: "switch" }, minion: { type: "item", kind: "minions" } } },
    modifiers: { type: "list", fewest: 0, most: 20 },
  });
  expect(formOf(horror.schemaOf("scenarios")).fields.points).toMatchObject({ step: 100, usual: 200 });
  expect(formOf(dungeons.schemaOf("chests")).fields.traps).toMatchObject({
    ...{ fewest: 5, most: 5 },
    item: { type: "word-or", word: "blank", other: { type: "group" } },
  });
  expect(formOf(kings.schemaOf("forces")).fields.spells.item).toMatchObject({
    ...{ type: "variant", by: "effect" },
    groups: { strengthen: { who: { choices: ["one", "all"] } } },
  });
});

const WITH_MAPS = await gamesWith("mapSwap");

describe.each(SHIPPED.ids)("%s", (id) => {
  test("the first of each kind downloads as a file that means the same, and every icon named exists", async () => {
    const library = await SHIPPED.open(id);
    for (const kind of library.kinds) {
      const all = library.shelf.ids(kind).map((each) => library.shelf.source(kind, each).data);
      const icons = JSON.stringify(all).match(/(?<="icon":")[^"]+/g) ?? [];
      expect(icons.filter((icon) => !iconOutline(icon))).toEqual([]);
      for (const data of all.slice(0, 1)) {
        const again = dataOfFile(library, kind, parseYaml(documentText(library, kind, data), kind));
        expect(library.schemaOf(kind).parse(again)).toEqual(library.schemaOf(kind).parse(data));
      }
    }
  });

  test.runIf(WITH_MAPS.includes(id))(
    "every scenario can be set up on another map, and the first is played there",
    async () => {
      const library = await SHIPPED.open(id);
      const { id: map, name } = library.maps().at(-1);
      const [setup, ...others] = library
        .scenarios()
        .map((each) => library.scenario(each.id, [], each.fewestSeats, { map }));
      for (const each of [setup, ...others]) {
        expect(each.name).toBe(name);
        expect(JSON.stringify(each.maps ?? each.dungeon ?? each.table)).toContain(name);
      }
      const short = { ...setup, ...("turns" in setup ? { turns: 1 } : { rounds: 1 }) };
      const { position } = Match.start(library.game, short, library.rules(setup.rules).choices);
      playOut(
        position,
        setup.seats.map(() => BOTS.random),
        1,
      );
      expect(position.isOver).toBe(true);
    },
  );
});

test("anyone gets any icon by name, and members send pictures that are pictures", async () => {
  const { visitor, addMember, url } = await startServer(REACHABLE);
  expect(await visitor.ok("GET", "/api/icons?names=acorn,constructor")).toEqual({
    acorn: expect.stringMatching(/^M/),
    constructor: null,
  });
  expect(Object.keys(await visitor.ok("GET", "/api/icons?like=Head%20Wolf"))).toContain("wolf-head");

  const ann = await addMember("Ann");
  const jpeg = fileOf("\xff\xd8\xff\xe0 and so on", "latin1");
  expect((await visitor.send("POST", "/api/pictures", jpeg)).status).toBe(403);
  expect((await ann.send("POST", "/api/pictures", fileOf("<svg/>"))).body.error).toBe(
    "mine is not a PNG, JPEG or WebP picture.",
  );
  expect(
    (await ann.send("POST", "/api/pictures", fileOf("\xff\xd8\xff".padEnd(4_000_001), "latin1"))).body.error,
  ).toContain("4 MB");
  const { id } = await ann.ok("POST", "/api/pictures", jpeg);
  expect(await ann.ok("POST", "/api/pictures", jpeg)).toEqual({ id });
  const reply = await fetch(`${url}/api/pictures/${id}`);
  expect(reply.headers.get("content-type")).toBe("image/jpeg");
  expect(Buffer.from(await reply.arrayBuffer()).toString("base64")).toBe(jpeg.base64);
  expect((await visitor.send("GET", "/api/pictures/none")).status).toBe(404);
});
