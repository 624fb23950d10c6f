import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SHIPPED } from "../../../src/formats/libraries.ts";
import { REACHABLE, startServer } from "../harness.ts";
import { duel, invitedTable, said } from "./seated.ts";

/** Every route that shows a table through a seat's eyes, or acts for it. */
const asSeat = (seat: number) =>
  [
    ["GET", `?seat=${seat}`],
    ["GET", `/log?seat=${seat}&before=1`],
    ["GET", `/lines/0?seat=${seat}`],
    ["POST", "/preview", { seat, draft: [] }],
    ["POST", "/commands", { seat, command: { type: "arm", keys: [] } }],
  ] as const;

test("a seat is its link's alone: not the host's, an opponent's, a spectator's or a stranger's", async () => {
  const { server, table, holding, ann, ben } = await duel();
  const spectator = await table.link("spectators");
  for (const [method, path, body] of asSeat(0)) {
    const replies = [
      await holding(ann.token)(method, path, body),
      await server.send(method, table.path + path, body),
      await server.visitor.send(method, table.path + path, body),
      ...(await Promise.all(
        [ben.token, spectator, "guess"].map((token) => holding(token)(method, path, body)),
      )),
    ];
    expect(
      replies.map(({ status }) => status),
      path,
    ).toEqual([200, 403, 403, 403, 403, 403]);
  }
  for (const token of [undefined, ben.token, spectator])
    expect((await table.watch({ seat: 0, token })).dismissal.status).toBe(403);
  expect((await table.watch({ headers: {} })).dismissal.error).toBe("This game takes a link from its host.");
});

test("a link does nothing that is the host's, and a spectator's does nothing at all", async () => {
  const { table, holding, ann } = await duel();
  for (const [method, path] of [
    ["DELETE", ""],
    ["POST", "/links"],
    ["POST", "/rematch"],
    ["POST", "/begin"],
  ])
    expect((await holding(ann.token)(method, path, { holder: 1 })).status, path).toBe(403);
  const spectator = await table.watch({ token: await table.link("spectators") });
  expect(spectator.snapshot).toMatchObject({ viewer: null, prompt: null, isHost: false, links: [] });
  expect(await spectator.attempt({ type: "say", text: "Psst" })).toMatchObject({ status: 403 });
});

test("an invitation shows no secret, and is spent by joining, so the host keeps no way in", async () => {
  const { table, holding } = await invitedTable({ players: ["here", "invited"] });
  const invited = holding(await table.link(1));
  expect((await invited("GET", "")).body).toMatchObject({
    mayClaim: [1],
    seats: [{ player: "invited" }, { player: "invited", isEmpty: true }],
  });
  expect((await invited("GET", "?seat=1")).status).toBe(403);
  expect((await invited("POST", "/join", { seat: 0, person: "Ben" })).status).toBe(409);

  const { token } = (await invited("POST", "/join", { seat: 1, person: " Ben " })).body;
  expect((await invited("GET", "")).body.error).toContain("no longer works");
  expect((await holding(token)("GET", "?seat=1")).body.seats).toEqual([
    { name: "Red", player: "invited" },
    { name: "Blue", player: "here", person: "Ben" },
  ]);
});

test("a new link puts out the holder of the old one at once, and everyone is told", async () => {
  const { table, ann, ben } = await duel();
  const again = await table.seat(1, "Ben");
  await ben.until(() => ben.isClosed);
  expect([ben.dismissal.status, again.snapshot.view.duellists[1].charm]).toEqual([403, 2]);
  await ann.until(() => ann.chat.length === 4);
  expect(said(ann).slice(2)).toEqual([
    "1 is sent a new link by the host, and must join again.",
    "1 joins the game.",
  ]);
});

test("no token is stored, and links outlast a restart and carry over to a rematch", async () => {
  const { server, table, ann } = await duel();
  const tokens = [ann.token, await table.link("spectators"), await table.link("club")];
  const { id } = await server.ok("POST", `${table.path}/rematch`);
  expect((await ann.until(({ rematch }) => rematch)).rematch).toBe(id);
  await server.close();
  const stored = readdirSync(server.data).map((file) => readFileSync(join(server.data, file), "latin1"));
  expect(stored.join()).toContain("Ann");
  for (const token of tokens) expect(stored.join()).not.toContain(token);

  const restarted = await startServer({ ...REACHABLE, data: server.data });
  const back = await restarted.table(table.id).watch({ seat: 0, token: ann.token });
  expect([back.snapshot.prompt.id, said(back)]).toEqual([
    "action",
    ["0 joins the game.", "1 joins the game."],
  ]);
  expect((await restarted.table(id).watch({ seat: 0, token: ann.token })).snapshot.prompt.id).toBe("charm");
});

test("a list of links gives the games that they still open, and whose turn it is", async () => {
  const { server, table, ann, ben } = await duel();
  const listFor = (token) =>
    server.visitor.ok("POST", "/api/seats", [
      { id: table.id, token },
      { id: "gone", token },
    ]);
  expect(await listFor(ann.token)).toMatchObject([
    { id: table.id, isYourTurn: true, seats: [{ player: "here" }, {}] },
  ]);
  expect(await listFor(ben.token)).toMatchObject([{ isYourTurn: false }]);
  expect(await listFor("guess")).toEqual([]);
  expect(await server.ok("GET", "/api/tables")).toMatchObject([{ isYourTurn: false }]);
});

test("on club night one code claims each seat once, with a force, and the last to join begins the game", async () => {
  const { table, holding } = await invitedTable({ lobby: true });
  const token = await table.link("club");
  const [phone, screen] = [holding(token), await table.watch({ token })];
  expect(screen.snapshot).toMatchObject({ hasBegun: false, mayClaim: [0, 1], waitingFor: [] });

  expect((await phone("POST", "/join", { seat: 0, person: "Ann", force: "bleu" })).body.error).toContain(
    '"blue"',
  );
  const { body } = await phone("POST", "/join", { seat: 0, person: "Ann", force: "blue" });
  expect((await phone("POST", "/join", { seat: 0, person: "Eve" })).status).toBe(409);
  const ann = await table.watch({ seat: 0, token: body.token });
  expect(await ann.attempt({ type: "end-now" })).toMatchObject({ error: "The game has not begun." });

  await phone("POST", "/join", { seat: 1, person: "Ben", force: "red" });
  const { setup, prompt } = await ann.until(({ hasBegun }) => hasBegun);
  expect([setup.seats.map(({ force }) => force.name), prompt.id]).toEqual([["Blue", "Red"], "charm"]);
  await table.link(0);
  expect((await phone("POST", "/join", { seat: 0, person: "Eve" })).status).toBe(409);
});

test.each(SHIPPED.ids)(
  "%s can wait for its players, and begins with bots standing in for latecomers",
  async (game) => {
    const think = () => new Promise<string>(() => {});
    const server = await startServer({ libraries: SHIPPED, think });
    const { fewestSeats } = (await server.ok("GET", `/api/games/${game}`)).scenarios[0];
    const table = await server.newTable({ game, players: Array(fewestSeats).fill("invited"), lobby: true });
    expect((await table.look(null)).log.lines).toEqual([]);
    await server.ok("POST", `${table.path}/begin`);
    expect((await table.look(null)).seats[0]).toMatchObject({ isEmpty: true, hasStandIn: true });
    expect((await table.seat(0, "Ann")).snapshot.seats[0]).not.toHaveProperty("hasStandIn");
  },
);
