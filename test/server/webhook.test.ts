import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { REACHABLE, startServer } from "./harness.ts";
import { duel } from "./online/seated.ts";

const MINUTE = 60_000;
const OFTEN = { remindEveryMs: 10 };

/** Stands in for a chat service. */
async function channel() {
  const mock = { status: 204, posts: [], host: "", url: "" };
  const server = createServer(async (request, reply) => {
    mock.posts.push({ path: request.url, login: request.headers.authorization, body: await text(request) });
    reply.writeHead(mock.status, { location: "/elsewhere" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  mock.host = `127.0.0.1:${server.address().port}`;
  mock.url = `http://${mock.host}/hooks/s3cret`;
  return mock;
}

/** Moves the clock on, and leaves time for several rounds of reminders. */
async function after(minutes: number) {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + minutes * MINUTE);
  await sleep(100);
}

async function bodies(mock, count) {
  await vi.waitFor(() => expect(mock.posts).toHaveLength(count), 30_000);
  return mock.posts.map(({ body }) => body);
}

test("live play sends nothing; a player who is away is told once a turn, and a restart changes neither", async () => {
  const mock = await channel();
  const { server, table, ann, ben } = await duel({}, OFTEN);
  await server.ok("PUT", "/api/webhook", { service: "ntfy", url: mock.url });
  await after(30);
  await ben.close();
  await ann.answer("pass");
  await after(1);
  expect(mock.posts).toEqual([]);

  await server.close();
  const again = await startServer({ ...REACHABLE, ...OFTEN, data: server.data });
  await after(2);
  const first = "Ben, it is your turn in Toy: Duel (round 1).\nhttps://club.example";
  expect(await bodies(mock, 1)).toEqual([first]);

  await after(1);
  // Ben plays and leaves again, and Ann is back at once.
  const [benAgain, annAgain] = [
    await again.table(table.id).watch({ seat: 1, token: ben.token }),
    await again.table(table.id).watch({ seat: 0, token: ann.token }),
  ];
  await benAgain.answer("pass");
  await benAgain.close();
  await annAgain.answer("pass");
  await after(50);
  expect(mock.posts).toHaveLength(1);
  await after(11);
  expect(await bodies(mock, 2)).toEqual([first, first.replace("round 1", "round 2")]);

  await again.close();
  await startServer({ ...REACHABLE, ...OFTEN, data: server.data });
  await after(120);
  expect(mock.posts).toHaveLength(2);
});

test.each([
  [
    "discord",
    {
      content:
        "@everyone \\<@1\\> \\*x\\*, it is your turn in Toy: Duel (setting up).\n<https://club.example>",
      allowed_mentions: { parse: [] },
    },
  ],
  [
    "slack",
    {
      text: "@everyone &lt;@1&gt; *x*, it is your turn in Toy: Duel (setting up).\nhttps://club.example",
      mrkdwn: false,
    },
  ],
])("to %s, a name stays text, and a game at one screen is not mentioned", async (service, message) => {
  const mock = await channel();
  const server = await startServer({ ...REACHABLE, ...OFTEN });
  await server.ok("PUT", "/api/webhook", { service, url: mock.url });
  await server.newTable();
  await (await server.newTable({ players: ["invited", "greedy"] })).seat(0, "@everyone <@1> *x*");
  await after(61);
  expect(JSON.parse((await bodies(mock, 1))[0])).toEqual(message);
});

test("the host is told of a message that fails, and is never sent the address back", async () => {
  const mock = await channel();
  const { send, ok } = await startServer();
  expect((await send("PUT", "/api/webhook", { service: "ntfy", url: "file:///x" })).status).toBe(400);
  await ok("PUT", "/api/webhook", { service: "ntfy", url: mock.url.replace("//", "//ann:p%40ss@") });
  mock.status = 307;
  const trouble = `${mock.host} refused the message, with status 307.`;
  expect(await send("POST", "/api/webhook/test")).toMatchObject({ status: 502, body: { error: trouble } });
  expect(await ok("GET", "/api/webhook")).toEqual({ set: { service: "ntfy", host: mock.host }, trouble });
  expect(mock.posts).toMatchObject([{ path: "/hooks/s3cret", login: `Basic ${btoa("ann:p@ss")}` }]);
  mock.status = 200;
  expect((await ok("POST", "/api/webhook/test")).trouble).toBeNull();
  expect((await ok("DELETE", "/api/webhook")).set).toBeNull();
});
