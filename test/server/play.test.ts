import { describe, expect, test } from "vitest";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { startServer } from "./harness.ts";

async function seated(wanted = {}, options = {}) {
  const table = await (await startServer(options)).newTable(wanted);
  await table.hideCharms();
  return table;
}

describe("a ticket", () => {
  test("is good once, even when the same prompt comes back", async () => {
    const table = await (await startServer()).newTable();
    const command = { type: "answer", ticket: (await table.look(0)).ticket, keys: ["dither"] };
    const replies = await Promise.all([1, 2, 3].map(() => table.attempt(0, command)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    await table.command(0, { type: "undo" });
    expect((await table.attempt(0, command)).status).toBe(409);
  });

  test("goes stale when the table changes, but not when another seat plans", async () => {
    const table = await (await startServer()).newTable();
    const { ticket } = await table.look(0);
    await table.answer(1, "2", "wary");
    const first = await table.command(0, { type: "answer", ticket, keys: ["1", "bold"] });
    await table.command(0, { type: "edit", edit: { seat: 1, hits: 3 } });
    expect((await table.attempt(0, { type: "answer", ticket: first.ticket, keys: ["pass"] })).status).toBe(
      409,
    );
  });
});

test.each([
  ["when-it-helps", 3, "action"],
  ["when-it-helps", 4, "parry"],
  ["always", 3, "parry"],
  ["never", 4, undefined],
])("set to %s, after a roll of %i the target is asked for: %s", async (asking, face, prompt) => {
  const table = await seated({ ownDice: true });
  if (asking !== "when-it-helps")
    await table.command(1, { type: "set-asking", interruption: "parry", asking });
  await table.answer(0, "strike");
  await table.ticketed(0, { type: "roll", faces: [face] });
  expect((await table.look(1)).prompt?.id).toBe(prompt);
});

describe("with our own dice", () => {
  test("a person's roll waits for faces that fit, until own dice are put away", async () => {
    const table = await seated({ ownDice: true });
    const { roll, waitingFor, ticket } = await table.answer(0, "strike");
    expect([roll, waitingFor]).toEqual([{ purpose: "striking", count: 1, sides: 6 }, [0]]);
    expect((await table.look(1)).roll).toBeNull();
    expect((await table.attempt(0, { type: "roll", ticket, faces: [7] })).body.error).toContain("1d6");
    const after = await table.command(0, { type: "set-own-dice", ownDice: false });
    expect(after.log.lines[2].event.type).toBe("strikes");
  });

  test("a bot's dice are rolled for it, and it is asked every interruption", async () => {
    const table = await (await startServer()).newTable({ ownDice: true, players: ["here", "greedy"] });
    await table.answer(0, "1", "bold");
    await table.until(0, ({ prompt }) => prompt);
    await table.answer(0, "strike");
    await table.ticketed(0, { type: "roll", faces: [1] });
    const { log } = await table.until(0, ({ prompt }) => prompt);
    expect(log.lines.slice(2, 5).map(({ event }) => `${event.seat} ${event.type}`)).toEqual([
      "0 strikes",
      "1 parries",
      "1 strikes",
    ]);
  });
});

test("undo passes back over an opponent's move only where there are no secrets", async () => {
  const [open, secret] = [await seated({ game: "open-toy" }), await seated()];
  for (const table of [open, secret]) {
    await table.answer(0, "walk", "3");
    await table.answer(1, "walk", "4");
  }
  const placesIn = ({ view }) => view.duellists.map(({ at }) => at);
  expect(placesIn(await open.command(0, { type: "undo" }))).toEqual([3, 0]);
  expect((await secret.attempt(0, { type: "undo" })).body.error).toContain("an opponent's last move");
  expect(placesIn(await secret.command(1, { type: "undo" }))).toEqual([3, 0]);
});

test("players rewind, change a rule and end by agreement", async () => {
  const table = await seated();
  await table.answer(0, "walk", "3");
  await table.answer(1, "peek");
  const rewound = await table.command(1, { type: "rewind", line: 2 });
  expect([rewound.prompt.id, rewound.view.duellists[0]]).toMatchObject(["action", { at: 3, charm: null }]);
  const change = (seat, change) => table.attempt(seat, { type: "change-rules", changes: [change] });
  expect((await change(0, { rule: "keen", value: false })).status).toBe(400);
  await change(1, { rule: "tailwind", setting: "bonus", value: 3 });
  const { rules } = (await change(1, { rule: "tailwind", value: false })).body;
  expect(rules).toMatchObject({ tailwind: { on: false, settings: { bonus: 3 } }, flourish: { on: false } });
  const ended = await table.command(0, { type: "end-now" });
  expect(ended).toMatchObject({
    outcome: { winners: [1] },
    waitingFor: [],
    luck: [{ dice: 0 }, { dice: 0 }],
  });
});

describe("do it for me", () => {
  test("answers the like prompts, or all of set-up, and then hands back", async () => {
    const table = await (await startServer()).newTable();
    const one = await table.ticketed(0, { type: "delegate", all: false });
    expect([one.prompt.id, one.view.duellists[0].charm]).toEqual(["motto", 3]);
    expect((await table.ticketed(1, { type: "delegate", all: true })).waitingFor).toEqual([0]);
    expect((await table.ticketed(0, { type: "delegate", all: true })).prompt.id).toBe("action");
  });

  test("finishes a choice that takes two prompts", async () => {
    const server = await startServer({ libraries: SHIPPED });
    const table = await server.newTable({ game: "heroclix", scenario: "rooftop-rumble" });
    const asked = [];
    for (let now = await table.look(0); now.round === 0; now = await table.look(0)) {
      const [seat] = now.waitingFor;
      const { prompt, round } = await table.look(seat);
      // Without a prompt, a bot is still answering for that seat.
      if (!prompt || round > 0) continue;
      asked.push(prompt.id);
      await table.ticketed(seat, { type: "delegate", all: false });
    }
    expect(asked).toContain("object");
    expect(asked).not.toContain("object-square");
  });

  test("is undone as one move, and does not start again", async () => {
    const table = await (await startServer()).newTable();
    await table.ticketed(0, { type: "delegate", all: true });
    expect(await table.command(0, { type: "undo" })).toMatchObject({
      prompt: { id: "charm" },
      canUndo: false,
    });
  });
});

describe("secrets", () => {
  /** Everything that seat 0 and a spectator are sent, after each thing that seat 1 does. */
  async function overheard(plan: string[][]) {
    const { newTable, send } = await startServer();
    const table = await newTable();
    const heard = [];
    async function listen() {
      const replies = [];
      for (const address of ["?seat=0", "", "/lines/1?seat=0", "/lines/1", "/download"]) {
        replies.push(await send("GET", table.path + address));
      }
      replies.push(await send("POST", `${table.path}/preview`, { seat: 0, draft: [] }));
      replies.push(await table.attempt(0, { type: "edit", edit: { seat: 9, hits: 0 } }));
      return replies.map(({ text }) => text.replace(table.id, ""));
    }
    const before = await listen();
    for (const keys of plan) {
      await (keys.length === 0 ? table.command(1, { type: "undo" }) : table.answer(1, ...keys));
      expect(await listen()).toEqual(before);
    }
    const moves = [[0, "2"], [1, "bold"], [0, "wary"], [0, "strike"], [1], [1, "walk", "1"]] as const;
    for (const [seat, ...keys] of moves) {
      await (keys.length > 0
        ? table.answer(seat, ...keys)
        : table.command(seat, { type: "rewind", line: 1 }));
      heard.push(await listen());
      if (keys.length === 0) await table.answer(0, "pass");
    }
    return heard;
  }

  test("neither a plan nor the number of answers behind it changes a byte sent to an opponent", async () => {
    expect(await overheard([["dither"], ["2"], [], ["dither", "3"]])).toEqual(await overheard([["1"]]));
  });

  test("nobody looks through a bot's eyes, or answers for it", async () => {
    const { newTable, send } = await startServer();
    const table = await newTable({ players: ["here", "random"] });
    expect((await send("GET", `${table.path}?seat=1`)).status).toBe(403);
    expect((await send("GET", `${table.path}/lines/0?seat=1`)).status).toBe(403);
    expect((await send("POST", `${table.path}/preview`, { seat: 1, draft: [] })).status).toBe(403);
    expect((await table.attempt(1, { type: "undo" })).status).toBe(403);
    const open = await newTable({ game: "open-toy", players: ["here", "random"] });
    const { ticket } = await open.look(null);
    expect((await open.attempt(1, { type: "answer", ticket, keys: ["1"] })).status).toBe(403);
  });
});
