import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { plainText } from "../../src/engine/sentence.ts";
import { logOf, readSavedGame, writeSavedGame } from "../../src/formats/saves/saved-file.ts";
import { savedGameText } from "../../src/formats/saves/saved-game.ts";
import { toy } from "../engine/toy.ts";
import { toyLibraries } from "../engine/toy-library.ts";
import { playedToy, refusalOf, scratch, TOYS, write } from "./support.ts";

const record = playedToy();
const open = (text, libraries = TOYS) => readSavedGame(write("game.json", text), libraries);
const sentences = (log) => log.map(({ sentence }) => plainText(sentence));

function changed(change) {
  const copy = structuredClone(record);
  change(copy);
  return JSON.stringify(copy);
}

test("a game comes back as it was saved", async () => {
  const file = write("old.json", "what was here before");
  writeSavedGame(file, record);
  expect((await readSavedGame(file, TOYS)).record).toEqual(record);
});

test("it survives an editor that indents it and saves it as UTF-16", async () => {
  const text = `\uFEFF${JSON.stringify(record, null, 2).replaceAll("\n", "\r\n")}`;
  expect((await open(Buffer.from(text, "utf16le"))).record).toEqual(record);
});

test("reading it runs no rule", async () => {
  const lawless = { ...toy, step: undefined, start: undefined, rules: [] };
  const { log } = await open(savedGameText(record), toyLibraries([lawless]));
  expect(sentences(log)).toEqual(sentences(logOf(toy, record)));
  expect(sentences(log)[0]).toBe("Duellist 0 hides.");
});

test("a save that fails leaves nothing behind", async () => {
  const parent = scratch("saves");
  mkdirSync(join(parent, "taken"), { recursive: true });
  write("saves/taken/keep", "kept");
  await refusalOf(() => writeSavedGame(join(parent, "taken"), record));
  expect(await refusalOf(() => writeSavedGame(join(parent, "no", "a.json"), record))).toBe(
    "a.json: There is no such file or folder.",
  );
  expect(readdirSync(parent)).toEqual(["taken"]);
  expect(readFileSync(join(parent, "taken", "keep"), "utf8")).toBe("kept");
});

test("only the migrations after its own version run, in order", async () => {
  const migrations = ["a", "b", "c"].map((mark) => (saved) => {
    saved.setup.name += mark;
  });
  const text = changed((saved) => Object.assign(saved, { dataVersion: 2 }));
  const opened = await open(text, toyLibraries([{ ...toy, migrations }]));
  expect(opened.record).toMatchObject({ dataVersion: 4, setup: { name: "Duelbc" } });
});

const firstPatch = (saved) => saved.entries.find(({ patch }) => patch).patch;

test.each([
  ["an empty file", "", "The file is empty."],
  ["other JSON", '{"name": "x"}', "This is not a saved game of Houserules."],
  ["other text", "version: 1", "This is not a saved game of Houserules."],
  ["half a file", savedGameText(record).slice(0, 900), "cut short or damaged"],
  [
    "a newer format",
    changed((saved) => saved.version++),
    "newer Houserules: it has version 2, and this one reads up to 1.",
  ],
  ["newer data", changed((saved) => saved.dataVersion++), "newer Houserules"],
  [
    "an unknown game",
    changed((saved) => Object.assign(saved, { game: "tot" })),
    'There is no game "tot". Did you mean "toy"?',
  ],
  ["no entries", changed((saved) => delete saved.entries), "entries: This is missing."],
  [
    "a broken set-up",
    changed((saved) => saved.setup.seats.pop()),
    "setup.seats: This must have at least 2 items.",
  ],
  ["lost moves", changed((saved) => saved.entries.splice(5)), "This is not where the recorded moves lead."],
  [
    "a changed result",
    changed((saved) => saved.checkpoint.state.round++),
    "This is not where the recorded moves lead.",
  ],
  [
    "an impossible die",
    changed((saved) => saved.entries.find(({ cause }) => cause.faces).cause.faces.push(7)),
    "not a face",
  ],
  [
    "a change to nothing",
    changed((saved) => firstPatch(saved).push({ op: "remove", path: "/no/such" })),
    "does not fit",
  ],
  [
    "a change to every object",
    changed((saved) => firstPatch(saved).push({ op: "add", path: "/__proto__/x", value: 1 })),
    "does not fit",
  ],
  [
    "an event of nobody's",
    changed((saved) => (saved.entries[0].events = [{ type: "x", rule: "y", seat: 7 }])),
    "Its moves do not fit its pieces.",
  ],
  [
    "deep nesting",
    `{"format": "houserules-game", "game": "toy", "x": ${"[".repeat(1e5)}${"]".repeat(1e5)}}`,
    "nested over 64 levels",
  ],
])("%s is refused", async (_name, text, message) => {
  const refusal = await refusalOf(() => open(text));
  expect(refusal).toMatch(/^game\.json:/);
  expect(refusal).toContain(message);
  expect({}.x).toBeUndefined();
});
