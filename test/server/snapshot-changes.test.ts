import { expect, test } from "vitest";
import { pickOne, stream } from "../../src/engine/random.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { startServer } from "./harness.ts";

const ANSWERS = 15;

test.each(SHIPPED.ids)("in %s, a socket's changes add up to what a fresh look gives", async (game) => {
  const server = await startServer({ libraries: SHIPPED });
  const { scenarios } = await server.ok("GET", `/api/games/${game}`);
  const table = await server.newTable({ game, players: Array(scenarios[0].seats).fill("here") });
  const client = await table.watch({ seat: 0 });
  const types = new Set();
  client.socket.on("message", (text) => types.add(JSON.parse(text).type));
  const random = stream(1, game);
  let [awaited] = client.snapshot.waitingFor;
  for (let left = ANSWERS; left > 0 && awaited !== undefined; left--) {
    const { cursor } = client.snapshot.log;
    const { prompt, ticket } = await table.look(awaited);
    await table.command(awaited, { type: "answer", ticket, keys: [pickOne(random, prompt.options).key] });
    const { log, ...fresh } = await table.look(0, `&cursor=${cursor}`);
    // Its reply follows whatever the socket has yet to be sent.
    await client.command({ type: "arm", keys: [] });
    const { log: heard, setup: _, ...made } = client.snapshot;
    expect(made).toEqual(fresh);
    if (log.lines.length > 0) expect(heard).toEqual(log);
    [awaited] = fresh.waitingFor;
  }
  expect(types).toContain("changes");
});
