import { expect, test } from "vitest";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { startServer } from "./harness.ts";

/** Two people with their own dice, played up to the first roll for initiative. */
async function deployed(players = ["here", "here"]) {
  const server = await startServer({ libraries: SHIPPED });
  const table = await server.newTable({ game: "wizard-kings", players, ownDice: true });
  const inSight = async (command, ticket?: string) =>
    server.send("POST", `${table.path}/commands`, {
      seat: null,
      command: { ticket: ticket ?? (await table.look(null)).ticket, ...command },
    });
  const beforehand = {
    spectator: await table.look(null),
    reply: await inSight({ type: "answer", keys: ["done"] }),
  };
  for (const seat of [0, 1]) {
    if (players[seat] === "here") await table.ticketed(seat, { type: "delegate", all: true });
  }
  await table.until(0, ({ roll }) => roll);
  return { table, inSight, beforehand };
}

test("a secret prompt is neither shown to a spectator nor answered in sight", async () => {
  const { spectator, reply } = (await deployed()).beforehand;
  expect(spectator).toMatchObject({ inSight: null, prompt: null, roll: null, waitingFor: [0, 1] });
  expect([reply.status, reply.body.error]).toEqual([
    400,
    "Nothing can be played in everyone's sight just now.",
  ]);
});

test("dice are rolled in sight, once each, and the reply holds nobody's secrets", async () => {
  const { table, inSight } = await deployed();
  const { ticket, ...shown } = await table.look(null);
  expect(shown).toMatchObject({ inSight: 0, roll: { purpose: "initiative", count: 2 } });
  expect((await inSight({ type: "answer", keys: ["done"] })).status).toBe(400);

  const { body } = await inSight({ type: "roll", faces: [6, 6] }, ticket);
  expect(body).toMatchObject({ viewer: null, inSight: 1, view: { faces: [] } });
  expect((await inSight({ type: "roll", faces: [6, 6] }, ticket)).status).toBe(409);
  const moving = await inSight({ type: "roll", faces: [1, 1] });
  expect(moving.body).toMatchObject({ inSight: null, prompt: null, waitingFor: [0] });
});

test("one person against a bot has nobody to share with", async () => {
  const { table } = await deployed(["here", "greedy"]);
  expect(await table.look(null)).toMatchObject({ inSight: null, roll: null });
});
