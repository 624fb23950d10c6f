import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../../src/engine/errors.ts";
import { openDatabase } from "../../src/store/database.ts";
import { DATABASE_FILE } from "../../src/store/location.ts";
import { TableStore } from "../../src/store/table-store.ts";
import { duel, play } from "../engine/toy-match.ts";
import { startServer, tamper } from "../server/harness.ts";
import { scratchFolder } from "../support/scratch.ts";

async function openStore(folder = scratchFolder()) {
  const db = await openDatabase(folder);
  onTestFinished(() => db.destroy());
  const store = new TableStore(db);
  let revision = 0;
  async function save(match) {
    const notes = { summary: {}, seating: {}, waitsForBot: false };
    revision = await store.write("t", {
      ...notes,
      record: match.record,
      from: match.takeUnstored(),
      revision,
    });
  }
  const pragma = async (name) => Object.values((await sql.raw(name).execute(db)).rows[0])[0];
  return { db, store, save, pragma };
}

test("a record reads back the same after moves, an undo and a rewind", async () => {
  const { store, save } = await openStore();
  const match = duel();
  for (const change of [
    () => {},
    () => play(match, "0 walk"),
    () => play(match, "0 3", "1 pass"),
    () => match.undo([1]),
    () => play(match, "1 strike", 4),
    () => match.rewind(3),
  ]) {
    change();
    await save(match);
    expect((await store.read("t")).record).toEqual(match.record);
  }
});

test("a late move writes no more rows than an early one", async () => {
  const { save, pragma } = await openStore();
  const match = duel(1000);
  async function rowsWrittenByMove() {
    await save(match);
    const before = await pragma("select total_changes()");
    await save(play(match, "0 pass", "1 pass"));
    return (await pragma("select total_changes()")) - before;
  }
  const early = await rowsWrittenByMove();
  for (let round = 0; round < 500; round++) play(match, "0 pass", "1 pass");
  expect([early, await rowsWrittenByMove()]).toEqual([5, 5]);
});

test("moves that arrive together are stored together, and one that fails does not take the others with it", async () => {
  const { store, db } = await openStore();
  const transactions = vi.spyOn(db, "transaction");
  const write = (id, revision) =>
    store.write(id, {
      summary: {},
      seating: {},
      waitsForBot: false,
      record: duel().record,
      from: 0,
      revision,
    });
  expect(await Promise.all([write("a", 0), write("b", 0), write("c", 0)])).toEqual([1, 1, 1]);
  expect(transactions).toHaveBeenCalledTimes(1);
  const outcomes = await Promise.allSettled([write("a", 1), write("b", 7), write("c", 1)]);
  expect(outcomes.map(({ value }) => value)).toEqual([2, undefined, 2]);
});

test("commits wait for the disk, and deleting leaves no rows behind", async () => {
  const { store, save, pragma } = await openStore();
  expect(await pragma("pragma synchronous")).toBe(2);
  await save(duel());
  expect([await store.delete("t"), await store.delete("t"), await store.read("t")]).toEqual([
    true,
    false,
    undefined,
  ]);
  expect(await pragma("select count(*) from (select 1 from entries union all select 1 from heads)")).toBe(0);
});

test("a full database refuses a write whole, and says so", async () => {
  const { store, save, pragma } = await openStore();
  const match = duel(1000);
  await save(match);
  const before = structuredClone(match.record);
  await pragma("pragma max_page_count = 1");
  for (let round = 0; round < 100; round++) play(match, "0 pass", "1 pass");
  await expect(save(match)).rejects.toThrow("database or disk is full");
  expect((await store.read("t")).record).toEqual(before);
});

test("once closed, the one file holds everything", async () => {
  const [folder, backup] = [scratchFolder(), scratchFolder()];
  const { db, save } = await openStore(folder);
  await save(duel());
  await db.destroy();
  copyFileSync(join(folder, DATABASE_FILE), join(backup, DATABASE_FILE));
  expect(await (await openStore(backup)).store.list()).toMatchObject([{ id: "t" }]);
});

test("a newer database is refused", async () => {
  const folder = scratchFolder();
  tamper(folder, "pragma user_version = 99");
  await expect(openDatabase(folder)).rejects.toThrow(/newer Houserules \(database version 99/);
});

test("a file that is no database is refused, and left as it was", async () => {
  const folder = scratchFolder();
  const file = join(folder, DATABASE_FILE);
  writeFileSync(file, "My shopping list.\n".repeat(100));
  await expect(openDatabase(folder)).rejects.toThrow(InputError);
  expect(readFileSync(file, "utf8")).toBe("My shopping list.\n".repeat(100));
});

test("the frozen database of version 1 opens, and its game carries on from mid-action", async () => {
  const data = scratchFolder();
  copyFileSync(new URL("../samples/database-1.db", import.meta.url), join(data, DATABASE_FILE));
  const server = await startServer({ data });
  const [listed] = await server.ok("GET", "/api/tables");
  expect(listed).toMatchObject({ game: "toy", scenario: "Duel", round: 1 });
  const table = server.table(listed.id);
  expect(await table.look(1)).toMatchObject({
    prompt: { id: "parry" },
    asking: { parry: "always" },
    ownDice: true,
  });
  expect((await table.answer(1, "parry")).view.duellists[1]).toMatchObject({ shields: 0, charm: 2 });
});
