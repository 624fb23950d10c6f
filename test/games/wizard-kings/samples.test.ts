/** The files in test/samples are frozen: when a format changes, add a sample, and keep these readable. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkpointWithin, stateAfter } from "../../../src/engine/record/history.ts";
import { Match } from "../../../src/engine/record/match.ts";
import { plainText } from "../../../src/engine/sentence.ts";
import { SHIPPED } from "../../../src/formats/libraries.ts";
import { Library } from "../../../src/formats/library.ts";
import { readSavedGame } from "../../../src/formats/saves/saved-file.ts";
import { game } from "./tables.ts";

const sample = (name) => join(import.meta.dirname, "..", "..", "samples", name);

test("an army, a set of blocks, a map, a terrain table and a scenario of version 1", () => {
  const { board, players, goal, chart } = game.prepare(
    new Library(game, sample("wizard-kings-1")).scenario(),
  );
  expect(board.cities.map(({ name }) => name)).toEqual(["Stilts A1", "B1", "Stilts D2", "C2"]);
  expect(players[0].army.kinds.map(({ id }) => id)).toEqual(["seer", "wader", "keep", "purse", "wyrm"]);
  expect(new Set(players[0].army.spells.map(({ effect }) => effect)).size).toBe(8);
  expect(players[1].given[0]).toMatchObject({ steps: 2, artifact: "lance" });
  expect([goal, chart.forest.stack]).toEqual([5, 4]);
});

test("a saved game of version 1 can be read, and resumed in mid-battle", async () => {
  const { record, log } = await readSavedGame(sample("wizard-kings-saved-game-1.json"), SHIPPED);
  expect(stateAfter(record).outcome.winners).toEqual([0]);
  expect(log.map(({ sentence }) => plainText(sentence))).toContain("The summoned Wader(2) fades away.");

  const count = record.entries.findLastIndex(({ cause }) => cause.key === "dread");
  const entries = record.entries.slice(0, count);
  const match = new Match(game, { ...record, entries, checkpoint: checkpointWithin(record, count) });
  expect(match.record.entries).toHaveLength(count);
  expect(match.position.answer(0, "dread")).toBe(true);
});
