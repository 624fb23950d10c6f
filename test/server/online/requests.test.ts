import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DATABASE_FILE } from "../../../src/store/location.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { REACHABLE, startServer } from "../harness.ts";
import { duel, invitedTable, said } from "./seated.ts";

const placesIn = ({ view }) => view.duellists.map(({ at }) => at);

async function answerRequest(client, accepts: boolean) {
  const { request } = await client.until(({ request }) => request);
  return client.command({ type: "reply", request: request.number, accepts });
}

describe("undo", () => {
  test.each(["toy", "open-toy"])("in %s passes over an opponent's move only if they accept", async (game) => {
    const { ann, ben } = await duel({ game });
    await ann.answer("walk", "3");
    await ben.answer("walk", "4");
    expect((await ann.until(({ prompt }) => prompt)).undoNeedsAgreement).toBe(true);
    expect(placesIn(await ann.command({ type: "undo" }))).toEqual([3, 4]);
    expect(await answerRequest(ben, false)).toMatchObject({ request: null });
    await ann.command({ type: "undo" });
    expect(placesIn(await answerRequest(ben, true))).toEqual([0, 0]);
    expect(
      said(ben)
        .slice(2)
        .map((line) => line.slice(0, 9)),
    ).toEqual(["0 asks to", "1 decline", "0 asks to", "1 accepts"]);
  });

  test("needs nobody's leave within a secret plan, or while the turn is still one's own", async () => {
    const { table } = await invitedTable();
    const [ann, ben] = [await table.seat(0), await table.seat(1)];
    await ann.answer("1", "bold");
    await ben.answer("2");
    expect((await ann.command({ type: "undo" })).prompt.id).toBe("charm");
    expect((await ben.answer("wary")).waitingFor).toEqual([0]);
    await ann.answer("3", "bold");
    await ann.answer("walk");
    expect(await ann.command({ type: "undo" })).toMatchObject({ request: null, prompt: { id: "action" } });
  });
});

test.each([
  [{ type: "edit", edit: { seat: 1, hits: 3 } }, "is given 3", { view: { duellists: [{}, { hits: 3 }] } }],
  [
    { type: "change-rules", changes: [{ rule: "keen", value: false }] },
    "turned off",
    { rules: { keen: { on: false } } },
  ],
  [
    { type: "rewind", line: 0 },
    "rewind",
    { log: { lines: [{ sentence: [expect.stringContaining("rewound")] }] } },
  ],
  [{ type: "end-now" }, "end the game", { outcome: { reason: expect.any(String) } }],
  [{ type: "set-own-dice", ownDice: true }, "own dice", { ownDice: true }],
])("%j is shown to the opponent, and done only when they accept", async (command, shown, after) => {
  const { ann, ben } = await duel();
  const asked = await ann.command(command);
  expect(asked).not.toMatchObject(after);
  expect(await ann.attempt({ type: "reply", request: asked.request.number, accepts: true })).toMatchObject({
    status: 400,
  });
  expect(JSON.stringify((await ben.until(({ request }) => request)).request)).toContain(shown);
  expect(await answerRequest(ben, true)).toMatchObject({ ...after, request: null });
  expect(await ben.attempt({ type: "reply", request: asked.request.number, accepts: true })).toMatchObject({
    status: 409,
  });
});

test("a request that could not be met is refused before anyone is asked", async () => {
  const { ann } = await duel();
  expect((await ann.attempt({ type: "edit", edit: { seat: 7, hits: 1 } })).error).toContain("no duellist 7");
  expect(ann.snapshot.request).toBeNull();
});

test("one request is open at a time, until it is withdrawn or the game moves on", async () => {
  const { ann, ben } = await duel();
  await ben.command({ type: "end-now" });
  expect(await ann.attempt({ type: "end-now" })).toMatchObject({ status: 409 });
  expect((await answerRequest(ben, false)).request).toBeNull();
  await ben.command({ type: "end-now" });
  expect((await ann.answer("pass")).request).toBeNull();
  expect(said(ann).at(-1)).toBe("1 gets no answer: the game has moved on.");
});

test("everyone elsewhere must accept, bots hold still meanwhile, and a restart forgets nothing", async () => {
  const { server, table } = await invitedTable({
    scenario: "brawl",
    players: ["here", "invited", "invited"],
  });
  const [ben, cat] = [await table.seat(1), await table.seat(2)];
  await ben.command({ type: "end-now" });
  const { request } = await answerRequest(cat, true);
  expect(request.waitingFor).toEqual([0]);
  await cat.command({ type: "hand-over", seat: 2 });
  await server.close();

  const again = (await startServer({ ...REACHABLE, data: server.data })).table(table.id);
  expect((await again.look(0)).waitingFor).toEqual([0, 1, 2]);
  const ended = await again.command(0, { type: "reply", request: request.number, accepts: true });
  expect(ended.outcome).not.toBeNull();
});

test("the frozen database of an online game opens, with its links, its chat and its open request", async () => {
  const data = scratchFolder();
  copyFileSync(new URL("../../samples/database-6-online.db", import.meta.url), join(data, DATABASE_FILE));
  const server = await startServer({ ...REACHABLE, data });
  const ben = await server.table("1e1b6313b9692c7d").watch({ seat: 1, token: "JPk4f0Pagi2MK4E8Mqzp0oOe" });
  expect(said(ben)).toContain("1 Good luck");
  expect((await answerRequest(ben, true)).view.duellists[1]).toMatchObject({ hits: 3, charm: 2 });
});
