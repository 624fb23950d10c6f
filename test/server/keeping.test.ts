import { expect, test, vi } from "vitest";
import { TableStore } from "../../src/store/table-store.ts";
import { toy } from "../engine/toy.ts";
import { toyLibraries } from "../engine/toy-library.ts";
import { ALLOW_WRITES, catchFaults, FAIL_WRITES, startServer, tamper } from "./harness.ts";

async function midStrike(options = {}) {
  const server = await startServer(options);
  const table = await server.newTable({ ownDice: true });
  await table.hideCharms();
  await table.answer(0, "strike");
  await table.ticketed(0, { type: "roll", faces: [6] });
  const before = await table.look(1);
  return { server, table, before, parry: { type: "answer", ticket: before.ticket, keys: ["parry"] } };
}

test("a restart in mid-action comes back to the same prompt, and its ticket is still good", async () => {
  const { server, table, before, parry } = await midStrike();
  await server.close();
  const again = (await startServer({ data: server.data })).table(table.id);
  expect(await again.look(1)).toEqual(before);
  expect((await again.command(1, parry)).view.duellists[1].shields).toBe(0);
});

test("an acknowledged move is on disk, and a second server cannot overwrite it", async () => {
  const { server, table, parry } = await midStrike();
  const rival = (await startServer({ data: server.data })).table(table.id);
  await rival.look(1);
  const after = await table.command(1, parry);
  const refused = await rival.attempt(1, { ...parry, keys: ["take"] });
  expect([refused.status, refused.body.error]).toEqual([503, expect.stringContaining("another program")]);
  expect(await rival.look(1)).toEqual(after);
});

test("an illegal move changes nothing, and is refused without reading the table from disk again", async () => {
  const { table, before, parry } = await midStrike();
  const read = vi.spyOn(TableStore.prototype, "read");
  for (const keys of [["dodge"], ["parry", "dodge"]]) {
    expect((await table.attempt(1, { ...parry, keys })).status).toBe(400);
    expect(await table.look(1)).toEqual(before);
  }
  expect((await table.command(1, parry)).view.duellists[1].shields).toBe(0);
  expect(read).not.toHaveBeenCalled();
});

test("a move that cannot be saved is refused, seen by nobody, and can be made again", async () => {
  const { server, table, before, parry } = await midStrike();
  tamper(server.data, FAIL_WRITES);
  const [refused, seen] = await Promise.all([table.attempt(1, parry), table.look(1)]);
  expect([refused.status, refused.body.error]).toEqual([
    503,
    "That could not be saved, so nothing has changed: the server's disk is full. Try again once the host has made room.",
  ]);
  expect([seen, await table.look(1)]).toEqual([before, before]);
  expect((await server.send("POST", "/api/tables", { game: "toy" })).status).toBe(503);
  expect((await server.send("GET", "/api/health")).status).toBe(503);
  tamper(server.data, ALLOW_WRITES);
  expect((await table.command(1, parry)).prompt.id).toBe("action");
  expect(await server.ok("GET", "/api/health")).toEqual({ status: "ok" });
  expect(await server.ok("GET", "/api/tables")).toHaveLength(1);
});

test("a move that crashes the rules is taken back, and the fault goes to the host alone", async () => {
  const faults = catchFaults();
  function* step(table) {
    yield* toy.step(table);
    if (table.state.duellists[1].shields === 0) throw new Error("a secret");
  }
  const { table, before, parry } = await midStrike({ libraries: toyLibraries([{ ...toy, step }]) });
  const { status, text } = await table.attempt(1, parry);
  expect([status, text.includes("a secret"), faults.mock.calls.length]).toEqual([500, false, 1]);
  expect(await table.look(1)).toEqual(before);
});

test.each([
  ["update entries set json = '{' where number = 2", "damaged", 2],
  ["delete from entries where number = 2", "damaged", 2],
  ["delete from checkpoints where true", "damaged", 2],
  ["update tables set seating = '[]', summary = '{' where true", "damaged", 1],
  ["update heads set json = json_set(json, '$.version', 99) where true", "newer Houserules", 2],
])("after `%s`, that game says why, can be deleted, and spoils no other", async (damage, message, listed) => {
  catchFaults();
  const { server, table } = await midStrike();
  await server.close();
  tamper(server.data, damage);
  const { newTable, ok, send } = await startServer({ data: server.data });
  const sound = await newTable();
  expect(await ok("GET", "/api/tables")).toHaveLength(listed);
  expect((await send("GET", table.path)).body.error).toContain(message);
  await ok("DELETE", table.path);
  expect(await ok("GET", "/api/tables")).toMatchObject([{ id: sound.id }]);
});

test("a game is migrated once, and stored whole in its new shape", async () => {
  const { server, table, parry } = await midStrike();
  await server.close();
  const rename = vi.fn((record) => {
    record.setup.name = "Upgraded";
  });
  const options = { data: server.data, libraries: toyLibraries([{ ...toy, migrations: [rename] }]) };
  const upgraded = await startServer(options);
  await upgraded.table(table.id).command(1, parry);
  await upgraded.close();
  expect((await (await startServer(options)).table(table.id).look(1)).setup.name).toBe("Upgraded");
  expect(rename).toHaveBeenCalledOnce();
});

test("an idle table leaves memory, and comes back the same", async () => {
  const step = vi.fn(toy.step);
  const { table, before } = await midStrike({ idleMs: 10, libraries: toyLibraries([{ ...toy, step }]) });
  step.mockClear();
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect(await table.look(1)).toEqual(before);
  expect(step).toHaveBeenCalled();
});
