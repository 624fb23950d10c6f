import { mkdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/engine/errors.ts";
import { scratchFolder } from "../support/scratch.ts";
import { startServer } from "./harness.ts";

describe("games", () => {
  test("are listed with their scenarios in order, and described", async () => {
    const { ok, send } = await startServer();
    const [toy] = await ok("GET", "/api/games");
    expect(toy.scenarios).toMatchObject([
      { id: "duel", seats: 2, ruleSet: "house", forces: ["red", "blue"] },
      { id: "brawl", seats: 3, ruleSet: "plain", forces: ["red", "blue", null] },
    ]);
    expect((await ok("GET", "/api/games/toy")).interruptions).toEqual([{ id: "parry", name: "Parries" }]);
    expect(await send("GET", "/api/games/tou")).toMatchObject({
      status: 404,
      body: { error: 'There is no game "tou". Did you mean "toy"?' },
    });
  });
});

describe("tables", () => {
  test("start with the first scenario and a person against bots", async () => {
    const { newTable } = await startServer();
    const snapshot = await (await newTable({ players: undefined })).look(0);
    expect(snapshot).toMatchObject({
      seats: [
        { name: "Red", player: "here" },
        { name: "Blue", player: "greedy" },
      ],
      setup: { name: "Duel" },
      prompt: { id: "charm", setUp: true },
      rules: { tailwind: { on: true } },
      asking: { parry: "when-it-helps" },
    });
  });

  test("take the scenario's rule set, other forces and changes", async () => {
    const { newTable } = await startServer();
    const table = await newTable({
      scenario: "brawl",
      players: ["here", "here", "here"],
      forces: ["blue", null, "red"],
      changes: [{ rule: "keen", value: false }],
    });
    const { seats, rules } = await table.look(null);
    expect(seats.map(({ name }) => name)).toEqual(["Blue", "Blue", "Red"]);
    expect([rules.tailwind.on, rules.flourish.on, rules.keen.on]).toEqual([false, false, false]);
  });

  test("are listed latest first, and deleted", async () => {
    const { newTable, ok, send } = await startServer();
    const [first, second] = [await newTable(), await newTable()];
    await first.hideCharms();
    expect(await ok("GET", "/api/tables")).toMatchObject([
      { id: first.id, game: "toy", scenario: "Duel", round: 1, outcome: null },
      { id: second.id, round: 0 },
    ]);
    const watching = await first.watch();
    await ok("DELETE", first.path);
    await watching.until(() => watching.isClosed);
    expect(watching.dismissal.status).toBe(404);
    expect((await send("DELETE", first.path)).status).toBe(404);
    expect(await ok("GET", "/api/tables")).toMatchObject([{ id: second.id }]);
  });

  test("a rematch keeps the players, their preferences and the rules as they last stood", async () => {
    const { newTable, ok, table } = await startServer();
    const old = await newTable({ ownDice: true });
    await old.hideCharms();
    await old.command(0, { type: "change-rules", changes: [{ rule: "flourish", value: false }] });
    await old.command(0, { type: "set-asking", interruption: "parry", asking: "never" });
    const rematch = table((await ok("POST", `${old.path}/rematch`)).id);
    expect(await rematch.look(0)).toMatchObject({
      round: 0,
      ownDice: true,
      asking: { parry: "never" },
      rules: { flourish: { on: false } },
    });
  });

  test("a cursor gets only the new lines, and a line gives the board as it was", async () => {
    const { newTable, ok } = await startServer();
    const table = await newTable();
    await table.hideCharms();
    const { log } = await table.look(0);
    await table.answer(0, "walk", "2.5");
    const later = await table.look(0, `&cursor=${log.cursor}`);
    expect(later.log).toMatchObject({ from: 2, lines: [{ sentence: ["Red walks 2.5."] }] });
    expect(later.setup).toBeUndefined();
    const at = async (line) => (await ok("GET", `${table.path}/lines/${line}?seat=0`)).view.duellists[0].at;
    expect([await at(1), await at(2)]).toEqual([0, 2.5]);
  });

  test("a preview looks ahead and changes nothing", async () => {
    const { newTable, ok, send } = await startServer();
    const table = await newTable();
    await table.hideCharms();
    const before = await table.look(0);
    expect(before.prompt.options.map(({ next }) => next?.id)).toEqual([
      "target",
      "spot",
      undefined,
      undefined,
    ]);
    const preview = (seat, draft) => ["POST", `${table.path}/preview`, { seat, draft }] as const;
    expect(await ok(...preview(0, ["walk"]))).toMatchObject({ id: "spot", open: true });
    expect((await send(...preview(0, ["peek"]))).status).toBe(400);
    expect((await send(...preview(1, []))).status).toBe(400);
    expect(await table.look(0)).toEqual(before);
  });

  test("a game with secrets can be downloaded only once it is over", async () => {
    const { newTable, ok, send } = await startServer();
    expect((await ok("GET", `${(await newTable({ game: "open-toy" })).path}/download`)).game).toBe(
      "open-toy",
    );
    const table = await newTable();
    expect((await send("GET", `${table.path}/download`)).status).toBe(403);
    await table.command(0, { type: "end-now" });
    const { body, headers } = await send("GET", `${table.path}/download`);
    expect(body).toMatchObject({ format: "houserules-game", version: 1, game: "toy" });
    expect(headers.get("content-disposition")).toBe('attachment; filename="toy-duel.json"');
  });
});

describe("bad input", () => {
  test.each([
    [{}, "game"],
    [[], "must be"],
    [null, "must be"],
    [{ game: "toy", scenaro: "duel" }, 'Did you mean "scenario"?'],
    [{ game: "toy", scenario: "dual" }, 'Did you mean "duel"?'],
    [{ game: "toy", players: ["here"] }, "Duel needs 2 players, not 1."],
    [{ game: "toy", players: ["here", "clever"] }, "players"],
    [{ game: "toy", forces: ["rod"] }, 'Did you mean "red"?'],
    [{ game: "toy", ruleSet: "plane" }, 'Did you mean "plain"?'],
    [{ game: "toy", changes: [{ rule: "tailwind", setting: "bonus", value: 9 }] }, "from 0 to 3"],
    [{ game: "constructor" }, "There is no game"],
  ])("the new table %j is refused, and nothing is stored", async (body, message) => {
    const { ok, send } = await startServer();
    const reply = await send("POST", "/api/tables", body);
    expect([reply.status, reply.body.error]).toEqual([400, expect.stringContaining(message)]);
    expect(await ok("GET", "/api/tables")).toEqual([]);
  });

  test("a bad command is refused with its cause, and changes nothing", async () => {
    const { newTable } = await startServer();
    const table = await newTable();
    await table.hideCharms();
    const before = await table.look(0);
    const { ticket } = before;
    for (const [seat, command, message] of [
      [0, { type: "dance" }, "type"],
      [0, { type: "answer", ticket, keys: [] }, "keys"],
      [0, { type: "answer", ticket, keys: ["strik"] }, 'Did you mean "strike"?'],
      [0, { type: "answer", ticket, keys: ["walk", "far"] }, 'no legal answer "far"'],
      [0, { type: "answer", ticket, keys: ["pass", "pass"] }, "nothing to decide"],
      [0, { type: "roll", ticket, faces: [1] }, "nothing to roll"],
      [0, { type: "delegate", ticket, all: true }, "Only setting up"],
      [0, { type: "undo" }, "last die or revealed secret"],
      [0, { type: "rewind", line: 2 }, "no line 2"],
      [0, { type: "edit", edit: { seat: 0, hits: -1 } }, "hits"],
      [0, { type: "edit", edit: { seat: 7, hits: 1 } }, "no duellist 7"],
      [0, { type: "change-rules", changes: [] }, "as they are"],
      [0, { type: "change-rules", changes: [{ rule: "hiding", value: false }] }, "is fixed"],
      [0, { type: "set-asking", interruption: "__proto__", asking: "never" }, "no interruption"],
      [2, { type: "undo" }, "no seat 2"],
      [-1, { type: "undo" }, "seat"],
    ]) {
      const reply = await table.attempt(seat, command);
      expect([reply.status, reply.body.error]).toEqual([400, expect.stringContaining(message as string)]);
      expect(await table.look(0)).toEqual(before);
    }
  });

  test("bad addresses and bodies get an error in JSON", async () => {
    const { newTable, send, url } = await startServer();
    const { path } = await newTable();
    for (const [address, status] of [
      [`${path}?seat=x`, 400],
      [`${path}?seat=5`, 400],
      [`${path}/lines/-1`, 400],
      [`${path}/lines/0`, 400],
      ["/api/tables/%zz", 400],
      ["/api/tables/nothing", 404],
      ["/api/nothing", 404],
    ] as const) {
      expect(await send("GET", address), address).toMatchObject({
        status,
        body: { error: expect.any(String) },
      });
    }
    for (const [body, status] of [
      ["{", 400],
      [`${"[".repeat(50_000)}${"]".repeat(50_000)}`, 400],
      [JSON.stringify({ game: "x".repeat(1_100_000) }), 413],
    ] as const) {
      const headers = { "content-type": "application/json" };
      const reply = await fetch(`${url}/api/tables`, { method: "POST", headers, body });
      expect([reply.status, Object.keys(await reply.json())]).toEqual([status, ["error"]]);
    }
  });
});

describe("the server", () => {
  test("serves the web app at any of its routes, under a policy that suits plain http", async () => {
    const webFolder = scratchFolder();
    mkdirSync(join(webFolder, "assets"));
    writeFileSync(join(webFolder, "index.html"), "the page");
    writeFileSync(join(webFolder, "assets", "app.js"), "the script");
    const { url } = await startServer({ webFolder });
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const text = async (path) => (await fetch(url + path)).text();
    expect(await text("/")).toBe("the page");
    expect(await text("/tables/12?x=1.5")).toBe("the page");
    expect(await text("/assets/app.js")).toBe("the script");
    expect((await fetch(`${url}/assets/gone.js`)).status).toBe(404);
    expect((await fetch(`${url}/assets/app.js`)).headers.get("cache-control")).toContain("immutable");
    const { headers } = await fetch(url);
    expect(headers.get("cache-control")).toContain("max-age=0");
    expect(headers.get("content-security-policy")).toContain("default-src 'self'");
    expect(headers.get("content-security-policy")).not.toMatch(/https|upgrade/);
    expect(headers.has("strict-transport-security")).toBe(false);
  });

  test("says so if the web app is not built", async () => {
    const { send } = await startServer({ webFolder: join(scratchFolder(), "none") });
    expect((await send("GET", "/")).body.error).toContain("npm run build");
  });

  test("refuses writes from other sites' pages, and other names for loopback", async () => {
    const { url } = await startServer();
    const status = (method, headers) =>
      new Promise((resolve) => {
        request(`${url}/api/tables/none`, { method, headers }, (reply) =>
          resolve(reply.resume().statusCode),
        ).end();
      });
    expect(await status("DELETE", { origin: url })).toBe(404);
    expect(await status("DELETE", { origin: "http://localhost:1" })).toBe(403);
    expect(await status("DELETE", { origin: "null" })).toBe(403);
    expect(await status("GET", { host: "localhost:80" })).toBe(404);
    expect(await status("GET", { host: "[::1]:80" })).toBe(404);
    expect(await status("GET", { host: "127.0.0.1.example" })).toBe(403);
  });

  test("names a busy port and an unusable data folder", async () => {
    const port = Number(new URL((await startServer()).url).port);
    await expect(startServer({ port })).rejects.toEqual(
      new InputError(`Port ${port} is already in use. Choose another with --port.`),
    );
    const file = join(scratchFolder(), "file");
    writeFileSync(file, "");
    await expect(startServer({ data: file })).rejects.toThrow(InputError);
  });

  test("closes while a table is being watched, and frees its port", async () => {
    const { newTable, close, url } = await startServer();
    const table = await newTable();
    const watching = await table.watch();
    await close();
    await watching.until(() => watching.isClosed);
    expect((await startServer({ port: Number(new URL(url).port) })).url).toBe(url);
  });
});
