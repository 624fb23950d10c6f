/** An interruption that is open to several seats at once. The toy game has none, so this plays a race. */
import { expect, test } from "vitest";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { startServer } from "./harness.ts";

const CRYPT = ["run-for-it", "grasping-roots", "stampede", "sworn-in", "blind-panic", "mistaken-identity"];

/** Three people, up to the moment when the first to play is about to slay. */
async function aboutToSlay(arms: (slayer: string) => string[] = () => []) {
  const server = await startServer({ libraries: SHIPPED });
  const players = ["here", "here", "here"];
  const { id } = await server.ok("POST", "/api/tables", {
    game: "horrorclix",
    scenario: "grand-prix",
    players,
  });
  const table = server.table(id);
  for (const seat of players.keys()) await table.answer(seat, ...CRYPT);
  for (;;) {
    const [seat] = (await table.look(null)).waitingFor;
    const { prompt } = await table.look(seat);
    if (prompt.id !== "action") {
      const wanted = prompt.options.find(({ key }) =>
        ["gallows-hill-cemetery", "skip", "victim-12"].includes(key),
      );
      await table.answer(seat, (wanted ?? prompt.options[0]).key);
      continue;
    }
    const rival = (seat + 1) % players.length;
    await table.command(rival, { type: "arm", keys: arms(prompt.subject) });
    await table.answer(seat, "move", "F3");
    const carryOn = async () =>
      table.attempt(null, { type: "carry-on", ticket: (await table.look(null)).ticket });
    return { table, carryOn, seat, rival };
  }
}

const toldIn = ({ log }) => log.lines.map(({ event }) => event.type);

test("people let a moment go by together, and only once", async () => {
  const { table, carryOn } = await aboutToSlay();
  const open = await table.look(null);
  expect(open.moment.detail).toContain("is about to slay");
  expect(open.waitingFor).toHaveLength(3);

  const { body } = await carryOn();
  expect([body.viewer, body.moment]).toEqual([null, null]);
  expect(toldIn(body)).toContain("victim-taken");
  expect((await table.attempt(null, { type: "carry-on", ticket: open.ticket })).status).toBe(409);
  expect((await carryOn()).status).toBe(400);
});

test("an armed card gives nothing away while the moment is open, and is played when it goes by", async () => {
  const { table, carryOn, seat, rival } = await aboutToSlay((slayer) => [`run-for-it:${slayer}`]);
  expect((await table.look(null)).waitingFor).toHaveLength(3);
  expect((await table.look(seat)).armed).toEqual([]);

  const { body } = await carryOn();
  expect(body.log.lines.at(-1).event).toMatchObject({ type: "twist", card: "run-for-it", seat: rival });
});

test("rules that refuse the set-up say why, and no table is made", async () => {
  const server = await startServer({ libraries: SHIPPED });
  const changes = [{ rule: "race-entry", setting: "no-uniques", value: true }];
  const { status, body } = await server.send("POST", "/api/tables", { game: "horrorclix", changes });
  expect([status, body.error]).toEqual([400, expect.stringContaining("Countess Vesper is unique")]);
  expect(await server.ok("GET", "/api/tables")).toEqual([]);
});
