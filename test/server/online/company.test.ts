import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openSavedGame } from "../../../src/formats/saves/saved-file.ts";
import { openToy, toyLibraries } from "../../engine/toy-library.ts";
import { duel, invitedTable, said } from "./seated.ts";

test("presence follows who has the table open", async () => {
  const { table, ann, ben } = await duel();
  await table.watch({ token: await table.link("spectators") });
  await ann.until(() => ann.presence.spectators === 1);
  expect(ann.presence.present).toEqual([0, 1]);
  await ben.close();
  await ann.until(() => ann.presence.present.length === 1);
  expect(ann.presence.present).toEqual([0]);
});

test("chat reaches everyone, changes no ticket, and its latest 200 lines wait for latecomers", async () => {
  const { table, ann, ben } = await duel();
  const { ticket } = ann.snapshot;
  await ben.command({ type: "say", text: " <b>Good luck</b> " });
  await table.command(null, { type: "say", text: "Play fair" });
  await ann.until(() => ann.chat.length === 4);
  expect([said(ann).slice(2), ann.snapshot.ticket]).toEqual([
    ["1 <b>Good luck</b>", "null Play fair"],
    ticket,
  ]);
  for (const text of [" ", "x".repeat(501)])
    expect((await ben.attempt({ type: "say", text })).status).toBe(400);

  for (let line = 5; line <= 204; line++) await table.command(null, { type: "say", text: `Line ${line}` });
  const { chat } = await table.watch();
  expect([chat.length, chat[0].text]).toEqual([200, "Line 5"]);
});

describe("catching up", () => {
  /** Two hundred lines of walking, after the two of set-up. */
  async function longWalk() {
    const prepare = (setup) => openToy.prepare({ ...setup, rounds: 1000 });
    const libraries = toyLibraries([{ ...openToy, prepare }]);
    const { server, table } = await invitedTable(
      { game: "open-toy", players: ["here", "here"] },
      { libraries },
    );
    await table.hideCharms();
    const cursors = new Map();
    for (let step = 0; step < 200; step++)
      cursors.set(step + 3, (await table.answer(step % 2, "walk", String(step % 5))).log.cursor);
    return { server, table, cursors };
  }
  const withBoards = ({ lines }) => lines.filter(({ view }) => view).length;

  test("sends what was missed and a page to read, and never the whole log", async () => {
    const { server, table, cursors } = await longWalk();
    const logFor = async (bookmark) => (await table.watch({ seat: 0, ...bookmark })).snapshot.log;

    const first = await logFor({});
    expect([first.from, first.lines.length, first.unseen, withBoards(first)]).toEqual([121, 81, 202, 1]);
    const reconnected = await logFor({ cursor: cursors.get(199) });
    expect([reconnected.from, reconnected.unseen, withBoards(reconnected)]).toEqual([199, undefined, 3]);
    const back = await logFor({ seen: cursors.get(199) });
    expect([back.from, back.unseen, withBoards(back)]).toEqual([118, 199, 4]);
    expect((await logFor({ seen: cursors.get(10) })).unseen).toBe(52);

    const watching = await table.watch({ seat: 1 });
    const { log } = await watching.command({ type: "undo" });
    expect([log.from, log.lines.length, log.unseen, withBoards(log)]).toEqual([120, 81, 201, 1]);
    const page = await server.ok("GET", `${table.path}/log?before=120`);
    expect([page.from, page.lines.length, page.lines.at(-1).sentence]).toEqual([40, 80, ["Blue walks 2."]]);
  });
});

describe("a seat handed to a bot", () => {
  test("is played on, stays secret from the host, and can be taken back", async () => {
    const { server, table, ann, ben } = await duel();
    expect((await table.attempt(null, { type: "hand-over", seat: 1 })).status).toBe(403);
    await ben.close();
    await ann.until(() => ann.presence.present.length === 1);
    await table.command(null, { type: "hand-over", seat: 1 });
    expect((await server.send("GET", `${table.path}?seat=1`)).status).toBe(403);
    await ann.answer("pass");
    await ann.until(({ waitingFor }) => waitingFor[0] === 0);

    const back = await table.watch({ seat: 1, token: ben.token });
    expect((await back.attempt({ type: "end-now" })).error).toContain("being played by a bot");
    expect((await ann.attempt({ type: "take-back", seat: 1 })).status).toBe(403);
    expect((await back.command({ type: "take-back", seat: 1 })).seats[1]).not.toHaveProperty("hasStandIn");
    expect(said(back).slice(2)).toEqual([
      "null hands Blue to a bot.",
      "1 takes their seat back from the bot.",
    ]);
  });

  test("by another player, needs the game to have waited a day for it", async () => {
    const { ann, ben } = await duel();
    await ann.close();
    await ben.until(() => ben.presence.present.length === 1);
    const start = Date.now();
    const now = vi.spyOn(Date, "now");
    onTestFinished(() => now.mockRestore());
    now.mockReturnValue(start + 23 * 3_600_000);
    expect((await ben.attempt({ type: "hand-over", seat: 0 })).status).toBe(403);
    now.mockReturnValue(start + 25 * 3_600_000);
    expect((await ben.command({ type: "hand-over", seat: 0 })).seats[0].hasStandIn).toBe(true);
  });
});

describe("resigning", () => {
  test("gives a duel to the other side, even out of turn and in mid-action", async () => {
    const { server, table, ann, ben } = await duel();
    await ann.answer("walk");
    const { outcome, log } = await ben.command({ type: "resign" });
    expect([outcome, log.lines.at(-1).sentence]).toEqual([
      { winners: [0], reason: "Blue resigned." },
      ["Blue resigned."],
    ]);
    expect((await ann.attempt({ type: "resign" })).error).toBe("The game is over.");
    expect(await server.ok("GET", "/api/tables")).toMatchObject([{ id: table.id, outcome }]);
    const { text } = await server.send("GET", `${table.path}/download`);
    expect((await openSavedGame(text, "duel.json", toyLibraries())).log.at(-1).sentence).toEqual([
      "Blue resigned.",
    ]);
  });

  test("among three leaves the pieces to a bot for good, until one side is left", async () => {
    const { table } = await invitedTable({ scenario: "brawl", players: Array(3).fill("invited") });
    const [ann, ben] = [await table.seat(0), await table.seat(1)];
    expect(await ann.command({ type: "resign" })).toMatchObject({
      outcome: null,
      seats: [{ hasResigned: true }, {}, {}],
    });
    expect((await ann.attempt({ type: "take-back", seat: 0 })).error).toBe("You have resigned.");
    expect((await ben.command({ type: "resign" })).outcome.winners).toEqual([2]);
  });
});
