import { expect, test, vi } from "vitest";
import { threadPool } from "../../src/server/threads/bot-pool.ts";
import { bundle } from "../support/bundle.ts";
import { ALLOW_WRITES, catchFaults, FAIL_WRITES, startServer, tamper } from "./harness.ts";

const BOTS_ONLY = { players: ["greedy", "random"] };
const never = () => new Promise<string>(() => {});
const finished = (table) => table.until(null, ({ outcome }) => outcome);

async function recordOf({ ok }, table) {
  await finished(table);
  return ok("GET", `${table.path}/download`);
}

test("bots on other threads play the same game as bots on this one", async () => {
  const worker = bundle(`
    import { isMainThread } from "node:worker_threads";
    import { doBotTask } from "./src/server/threads/bot-task.ts";
    import { toy } from "./test/engine/toy.ts";
    export default (task) => (isMainThread ? "" : doBotTask(toy, task));
  `);
  const faults = catchFaults();
  const [threaded, plain] = [await startServer({ bots: () => threadPool(worker) }), await startServer()];
  expect(await recordOf(threaded, await threaded.newTable(BOTS_ONLY))).toEqual(
    await recordOf(plain, await plain.newTable(BOTS_ONLY)),
  );
  expect(faults).not.toHaveBeenCalled();
});

test("without a seed, no two games are the same", async () => {
  const server = await startServer({ seed: undefined });
  const play = async () => recordOf(server, await server.newTable({ players: ["greedy", "greedy"] }));
  expect(await play()).not.toEqual(await play());
});

test("after a restart bots carry on unasked, and a seeded game comes out the same", async () => {
  let thoughts = 0;
  const first = await startServer({ think: (_task, honestly) => (++thoughts > 40 ? never() : honestly()) });
  const { id } = await first.newTable(BOTS_ONLY);
  await vi.waitUntil(() => thoughts > 40, 60_000);
  await first.close();

  const second = await startServer({ data: first.data });
  await vi.waitUntil(async () => (await second.ok("GET", "/api/tables"))[0].outcome, 60_000);
  expect(await recordOf(second, second.table(id))).toEqual(
    await recordOf(second, await second.newTable(BOTS_ONLY)),
  );
});

test.each([{ type: "undo" }, { type: "rewind", line: 1 }])(
  "an answer thought up before %j is dropped",
  async (back) => {
    const held = [];
    const think = (task, honestly) =>
      task.trail.checkpoint.round === 0 ? honestly() : new Promise((answer) => held.push(answer));
    const table = await (await startServer({ think })).newTable({ players: ["here", "greedy"] });
    await table.answer(0, "1", "bold");
    await table.until(0, ({ prompt }) => prompt);
    await table.answer(0, "walk", "1");
    await table.command(0, back);
    await table.answer(0, "walk", "2");
    held[0]("peek");
    await vi.waitUntil(() => held[1], 60_000);
    held[1]("pass");
    const { log } = await table.until(0, ({ prompt }) => prompt);
    expect(log.lines.at(-1).sentence).toEqual(["Red walks 2."]);
  },
);

test("a bot that throws plays at random, and everyone is told", async () => {
  const faults = catchFaults();
  const think = () => Promise.reject(new Error("the charm is 3"));
  const table = await (await startServer({ think })).newTable(BOTS_ONLY);
  const { trouble } = await finished(table);
  expect(trouble).toContain("chose at random");
  expect(trouble).not.toContain("charm");
  expect(faults.mock.calls[0][1].message).toBe("the charm is 3");
});

test("a bot whose move cannot be saved says so, and carries on when it can", async () => {
  const faults = catchFaults();
  let thoughts = 0;
  const server = await startServer({
    retryMs: 20,
    think(_task, honestly) {
      if (++thoughts === 10) tamper(server.data, FAIL_WRITES);
      return honestly();
    },
  });
  const table = await server.newTable(BOTS_ONLY);
  expect((await table.until(null, ({ trouble }) => trouble)).trouble).toContain("disk is full");
  await vi.waitUntil(() => thoughts > 12, 60_000);
  tamper(server.data, ALLOW_WRITES);
  expect((await finished(table)).trouble).toBeNull();
  expect(faults).toHaveBeenCalledOnce();
});
