import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { STANDARD_LIMITS } from "../../src/server/limits.ts";
import { REACHABLE, startServer } from "./harness.ts";

const limitedTo = (limits) => startServer({ ...REACHABLE, limits: { ...STANDARD_LIMITS, ...limits } });

/** The socket, or the status with which it was refused. */
async function connect({ url }, headers = {}) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/tables/any/socket`, { headers });
  onTestFinished(() => socket.terminate());
  return once(socket, "open").then(
    () => socket,
    ({ message }) => Number(/\d+$/.exec(message)),
  );
}

test("each address behind the proxy and each member has an allowance, and the host has no limit", async () => {
  const server = await limitedTo({ requestsAMinute: 2 });
  const ann = await server.addMember("Ann");
  async function statuses(who, address) {
    const ask = () => who.send("GET", "/api/session", undefined, { "x-forwarded-for": address });
    return [(await ask()).status, (await ask()).status, (await ask()).status];
  }
  expect(await statuses(server.visitor, "192.0.2.1")).toEqual([200, 200, 429]);
  expect(await statuses(server.visitor, "192.0.2.9, 192.0.2.1")).toEqual([429, 429, 429]);
  expect(await statuses(server.visitor, "192.0.2.2")).toEqual([200, 200, 429]);
  expect(await statuses(ann, "192.0.2.1")).toEqual([200, 200, 429]);
  expect(await statuses(server, "192.0.2.1")).toEqual([200, 200, 200]);
});

test("an address may hold only so many sockets, and each takes only so large a message", async () => {
  const server = await limitedTo({ socketsAnAddress: 1 });
  const first = await connect(server);
  expect(await connect(server)).toBe(429);
  first.send("x".repeat(64 * 1024 + 1));
  await once(first, "close");
  await vi.waitFor(async () => expect(await connect(server)).toBeInstanceOf(WebSocket), 30_000);
});

test("a socket that talks too fast is slowed, and loses nothing", async () => {
  const socket = await connect(await limitedTo({ messagesASecond: 20 }));
  const start = performance.now();
  for (let sent = 0; sent < 27; sent++) {
    socket.send('{"type":"ping"}');
    expect(String(await once(socket, "message"))).toContain("pong");
  }
  // The first 21 go at once, and each of the rest waits its twentieth of a second.
  expect(performance.now() - start).toBeGreaterThan(250);
});

test("a socket opens only from the server's own pages, and a request only by its own names", async () => {
  const server = await startServer(REACHABLE);
  for (const origin of ["https://club.example", server.url]) {
    expect(await connect(server, { origin })).toBeInstanceOf(WebSocket);
  }
  for (const origin of ["https://other.example", "http://club.example", "null"]) {
    expect(await connect(server, { origin })).toBe(403);
  }
  const ask = async (headers) =>
    (await once(request(`${server.url}/api/health`, { headers }).end(), "response"))[0].resume();
  expect(await ask({ host: "club.example" })).toMatchObject({
    statusCode: 200,
    headers: { "content-security-policy": expect.stringContaining("default-src 'self'") },
  });
  expect((await ask({ host: "other.example", "x-forwarded-host": "club.example" })).statusCode).toBe(403);
});
