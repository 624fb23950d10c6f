import fc from "fast-check";
import { expect, test } from "vitest";
import { openDatabase } from "../../../src/store/database.ts";
import { TableStore } from "../../../src/store/table-store.ts";
import { catchFaults } from "../harness.ts";
import { duel } from "./seated.ts";

const SEED = 1;
const odd = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom("__proto__", "constructor", "", -1, 0, 1, 2, 1e21, "x".repeat(3000), [], {}, null),
);

/** Each command as it should be, from a seat that is not the one to play. */
const soundCommands = (ticket: string) => [
  { type: "answer", ticket, keys: ["strike"] },
  { type: "roll", ticket, faces: [6] },
  { type: "delegate", ticket, all: true },
  { type: "carry-on", ticket },
  { type: "undo" },
  { type: "rewind", line: 0 },
  { type: "edit", edit: { seat: 0, hits: 3 } },
  { type: "change-rules", changes: [{ rule: "tailwind", setting: "bonus", value: 3 }] },
  { type: "end-now" },
  { type: "set-own-dice", ownDice: true },
  { type: "set-asking", interruption: "parry", asking: "never" },
  { type: "set-orders", orders: { settings: { fire: true }, once: true } },
  { type: "arm", keys: ["parry"] },
  { type: "say", text: "Hello" },
  { type: "reply", request: 3, accepts: true },
  { type: "hand-over", seat: 0 },
  { type: "take-back", seat: 0 },
];

/** The value as it is, or with one of its parts, at any depth, swapped for something odd. */
function spoilt(value: unknown): fc.Arbitrary<unknown> {
  const parts = Object.entries(typeof value === "object" && value ? value : {}).map(([name, part]) =>
    spoilt(part).map((bad) => Object.assign(structuredClone(value), { [name]: bad })),
  );
  return fc.oneof(fc.constant(value), odd, ...parts, ...parts);
}

test("random and malformed messages are each answered, crash nothing, and leave the game as it was", async () => {
  const faults = catchFaults();
  const { server, table, holding, ann, ben } = await duel();
  const db = await openDatabase(server.data);
  const recordNow = async () => (await new TableStore(db).read(table.id)).record;
  const before = await recordNow();
  const token = await table.link("spectators");
  const spectator = await table.watch({ token });
  // Even the ticket of the player whose turn it is does nothing for anybody else. Nobody gives their own seat away.
  const command = fc
    .oneof(...[ann, ben].flatMap(({ snapshot }) => soundCommands(snapshot.ticket).map(spoilt)))
    .filter((each) => !(each?.type === "hand-over" && each.seat === 1));

  const statuses = new Set<number>();
  for (const [at, each] of fc.sample(command, { seed: SEED, numRuns: 1200 }).entries()) {
    const reply = await (at % 5 === 0 ? spectator : ben).attempt(each);
    statuses.add(reply.type === "done" ? 200 : reply.status);
  }
  expect([...statuses].sort()).toEqual([200, 400, 403, 409]);

  const message = fc.oneof(
    spoilt({ type: "watch", token: ben.token, seat: 1, cursor: "1.x", seen: "2.y" }).map((each) =>
      JSON.stringify(each),
    ),
    spoilt({ type: "command", id: 0, command: { type: "undo" } }).map((each) => JSON.stringify(each)),
    fc.string(),
    fc.uint8Array(),
    fc.constantFrom("[".repeat(30_000) + "]".repeat(30_000), "x".repeat(70_000)),
  );
  let stranger = await table.watch({ token });
  for (const each of fc.sample(message, { seed: SEED, numRuns: 200 })) {
    stranger.socket.send(each);
    await stranger.attempt({ type: "undo" }).catch(async () => {
      stranger = await table.watch({ token });
    });
  }

  const request = fc.oneof(
    ...Object.entries({
      "/commands": { seat: 1, cursor: "1.x", command: { type: "undo" } },
      "/preview": { seat: 1, draft: ["walk"] },
      "/join": { seat: 0, person: "Eve", force: "red" },
    }).map(([path, body]) => fc.tuple(fc.constant(path), spoilt(body))),
  );
  for (const [path, body] of fc.sample(request, { seed: SEED, numRuns: 150 }))
    expect((await holding(ben.token)("POST", path, body)).status).toBeLessThan(500);

  expect([await recordNow(), faults.mock.calls]).toEqual([before, []]);
  await db.destroy();
  expect((await ann.answer("pass")).waitingFor).toEqual([1]);
});

test("an answer that is repeated, even on another socket, is played once", async () => {
  const { table, ann } = await duel();
  const twin = await table.watch({ seat: 0, token: ann.token });
  const answer = { type: "answer", ticket: ann.snapshot.ticket, keys: ["walk"] };
  const replies = await Promise.all([ann, twin, ann, twin].map((client) => client.attempt(answer)));
  expect(replies.map(({ status = 200 }) => status).sort()).toEqual([200, 409, 409, 409]);
});
