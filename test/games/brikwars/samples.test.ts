/** The files in test/samples are frozen: when a format changes, add a sample, and keep these readable. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkpointWithin, stateAfter } from "../../../src/engine/record/history.ts";
import { Match } from "../../../src/engine/record/match.ts";
import { plainText } from "../../../src/engine/sentence.ts";
import { SHIPPED } from "../../../src/formats/libraries.ts";
import { Library } from "../../../src/formats/library.ts";
import { readSavedGame } from "../../../src/formats/saves/saved-file.ts";
import { battleResult } from "../../../src/games/brikwars/base/result.ts";
import { brikwars as game } from "../../../src/games/brikwars/game.ts";

const sample = (name) => join(import.meta.dirname, "..", "..", "samples", name);

test("a table, a warband and a scenario of version 1", () => {
  const content = game.prepare(new Library(game, sample("brikwars-1")).scenario());
  const { units, loot } = game.start(content);
  const { tall, low, slow, deep } = content.groundWithout([]);
  expect([tall, low, slow, deep].map((shapes) => shapes.length)).toEqual([2, 1, 2, 1]);
  expect(units.map(({ squad }) => squad).slice(0, 5)).toEqual([null, null, "Patrol", "Patrol", "Patrol"]);
  expect(units[units[0].on].id).toBe("cob");
  expect(units.every(({ seat, x }) => (seat === 0 ? x <= 4 : x >= 16))).toBe(true);
  expect(loot).toEqual([{ x: 10, y: 8.5, item: null }]);
});

test("a saved game of version 1 can be read, and resumed in the middle of an attack", async () => {
  const { record, log } = await readSavedGame(sample("brikwars-saved-game-1.json"), SHIPPED);
  const { winners, seats, models } = battleResult({
    state: stateAfter(record),
    content: game.prepare(record.setup),
  });
  expect([winners, seats[1].routed]).toEqual([[0], true]);
  expect(models.find(({ id }) => id === "sapper")).toMatchObject({ by: "watchman-3", kills: ["watchman-1"] });
  expect(log.map(({ sentence }) => plainText(sentence))).toContain(
    "Dodgey [5]: Burglar 1 gets out of the way.",
  );

  const count = record.entries.findLastIndex(({ cause }) => cause.key === "riposte");
  const entries = record.entries.slice(0, count);
  const match = new Match(game, { ...record, entries, checkpoint: checkpointWithin(record, count) });
  expect(match.record.entries).toHaveLength(count);
  expect(match.position.answer(1, "parry")).toBe(true);
});

test.each([
  ["terrain off the table", { table: { terrain: [{ kind: "low", box: [30, 2, 9, 1] }] } }, "runs off"],
  ["terrain with no shape", { table: { terrain: [{ kind: "low" }] } }, "either a box or its corners"],
  ["an unknown kind of terrain", { table: { terrain: [{ kind: "tal", box: [1, 1, 1, 1] }] } }, 'mean "tall"'],
  ["gold in a wall", { gold: [[18, 4]] }, "not open ground"],
  ["too few zones", { table: { zones: [[0, 0, 4, 4]] } }, "zones for only 1"],
  ["too little gold to win", { "gold-to-win": 1 }, "the scenario has 0"],
  ["a first seat that is not there", { first: 2 }, "no seat 2"],
])("a scenario with %s is refused", async (_name, change, message) => {
  const { stock } = await SHIPPED.open("brikwars");
  const seats = [{ force: "dust-patrol" }, { force: "dust-patrol" }];
  const { error } = stock.scenarios.safeParse({ name: "Faulty", table: "millers-green", seats, ...change });
  expect(error.issues[0].message).toContain(message);
});
