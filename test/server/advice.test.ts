import { expect, test } from "vitest";
import { SeatQueues } from "../../src/server/advice/seat-queues.ts";
import { threadPool } from "../../src/server/threads/bot-pool.ts";
import { toy } from "../engine/toy.ts";
import { toyLibraries } from "../engine/toy-library.ts";
import { bundle } from "../support/bundle.ts";
import { REACHABLE, startServer } from "./harness.ts";

/** Its odds give the rival's charm away, unless they are worked out on a redrawn copy. */
const tellTale = {
  ...toy,
  odds: {
    upshot: ({ after: { state } }) => ({
      label: `${state.duellists[0].hits} against a charm of ${state.duellists[1].charm}`,
      goals: { "to hit": state.duellists[0].hits > 0 },
      rank: 0,
    }),
  },
};
const libraries = toyLibraries([tellTale]);
const STRIKE = { seat: 0, keys: ["strike", "seat-1"] };

async function duel(server, charm = "2") {
  const table = await server.newTable();
  await table.answer(0, "1", "bold");
  await table.answer(1, charm, "wary");
  return table;
}

test("odds count the house rules, change nothing, and are the same whatever the secret", async () => {
  const server = await startServer({ libraries });
  const tables = [await duel(server, "1"), await duel(server, "3")];
  const before = await tables[0].look(0);
  const [odds, other] = await Promise.all(
    tables.map(({ path }) => server.ok("POST", `${path}/odds`, STRIKE)),
  );
  expect(other).toEqual(odds);
  expect(odds.assumptions).toEqual([{ seat: 1, question: "Choose your parry", answer: "take" }]);
  expect(await tables[0].look(0)).toEqual(before);

  await tables[0].command(0, {
    type: "change-rules",
    changes: [{ rule: "tailwind", setting: "bonus", value: 2 }],
  });
  const { goals } = await server.ok("POST", `${tables[0].path}/odds`, STRIKE);
  expect(goals[0].probability - odds.goals[0].probability).toBeCloseTo(1 / 6, 12);
});

test("a hint is a whole move that can be played, and changes nothing", async () => {
  const server = await startServer({ libraries });
  const table = await duel(server);
  const before = await table.look(0);
  const { steps } = await server.ok("POST", `${table.path}/hint`, { seat: 0 });
  expect(await table.look(0)).toEqual(before);
  expect(steps).toEqual([
    { key: "strike", label: "strike" },
    { key: "seat-1", label: "seat-1" },
  ]);
});

test("bad questions are refused, with the cause", async () => {
  const server = await startServer({ libraries });
  const { path } = await duel(server);
  for (const [route, body, complaint] of [
    ["odds", { seat: 0, keys: ["fly"] }, '"fly" is not a legal answer'],
    ["odds", { seat: 0 }, "Give either keys or a trial."],
    ["odds", { seat: 0, trial: "constructor" }, "trial"],
    ["odds", { ...STRIKE, seat: 1 }, "Seat 1 has nothing to decide"],
    ["hint", { seat: 1 }, "Seat 1 has nothing to decide"],
    ["hint", { seat: 9 }, "no seat 9"],
  ]) {
    const reply = await server.send("POST", `${path}/${route}`, body);
    expect([reply.status, reply.body.error]).toEqual([400, expect.stringContaining(complaint)]);
  }
});

test("whoever is refused a preview is refused odds and hints", async () => {
  const server = await startServer({ ...REACHABLE, libraries });
  const { path } = await server.newTable({ players: ["here", "greedy"] });
  for (const [caller, seat] of [
    [server.visitor, 0],
    [server, 1],
  ]) {
    const { status } = await caller.send("POST", `${path}/preview`, { seat, draft: [] });
    expect(status).toBeGreaterThan(400);
    expect((await caller.send("POST", `${path}/odds`, { seat, keys: ["1"] })).status).toBe(status);
    expect((await caller.send("POST", `${path}/hint`, { seat })).status).toBe(status);
  }
});

test("searches and hints that never end hold up neither odds nor a greedy bot", async () => {
  const worker = bundle(`
    const forEver = () => new Promise(() => setInterval(() => {}, 1000));
    export default (task) => (task.bot === "search" ? forEver() : "moved");
    export const advise = (task) => (task.kind === "hint" || task.closer ? forEver() : "odds");
  `);
  const pool = threadPool(worker);
  const stuck = Promise.allSettled([
    pool.think({ bot: "search" }),
    pool.advise({ kind: "hint" }),
    pool.advise({ kind: "odds", closer: true }),
  ]);
  expect(await Promise.all([pool.think({ bot: "greedy" }), pool.advise({ kind: "odds" })])).toEqual([
    "moved",
    "odds",
  ]);
  await pool.close();
  await stuck;
});

test("a seat's questions take turns, one that was given up is skipped, and too many are refused", async () => {
  const queues = new SeatQueues();
  const done = [];
  const ask = (seat, name, isWanted = true) =>
    queues.inTurn(
      seat,
      () => isWanted,
      async () => done.push(name),
    );
  const asked = [ask("a", 1), ask("a", 2, false), ask("a", 3), ask("b", 4)];
  const flood = await Promise.allSettled([...asked, ...Array.from({ length: 10 }, () => ask("a", 5))]);
  expect(done.slice(0, 3)).toEqual([1, 4, 3]);
  expect(flood.flatMap(({ reason }) => reason?.status ?? [])).toEqual([408, 429]);
});
