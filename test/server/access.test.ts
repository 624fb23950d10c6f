import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { STANDARD_LIMITS } from "../../src/server/http/limits.ts";
import { callerOf, REACHABLE, startServer } from "./harness.ts";

const cookieIn = ({ headers }) => /=([\w-]+);/.exec(headers.get("set-cookie"))[1];
const tokenOf = (link) => link.split("#")[1];

test("on loopback the visitor is the host, unless a proxy has passed the request on", async () => {
  const { visitor, hostLink } = await startServer();
  expect(hostLink).toBeNull();
  expect(await visitor.ok("GET", "/api/session")).toEqual({ role: "host", isPrivate: true });
  for (const header of ["forwarded", "via", "x-forwarded-for", "x-forwarded-proto", "x-real-ip"]) {
    const reply = await visitor.send("GET", "/api/campaigns", undefined, { [header]: "127.0.0.1" });
    expect([reply.status, reply.body.error]).toEqual([403, expect.stringContaining("--url")]);
  }
});

test("a reachable server takes nobody for the host without the link, however the address is spelt", async () => {
  const { visitor, hostLink, ok, url } = await startServer(REACHABLE);
  expect(hostLink).toMatch(/^https:\/\/club\.example\/enter#[\w-]{24}$/);
  expect(await ok("GET", "/api/session")).toEqual({ role: "host" });
  expect(await visitor.ok("GET", "/api/session")).toEqual({ role: "visitor" });
  expect(await callerOf(url, "#guess").ok("GET", "/api/session")).toEqual({ role: "visitor" });
  for (const path of ["/api/members", "/%61pi/members"]) {
    expect((await visitor.send("GET", path)).status).toBe(403);
  }
});

test("the host's link lasts until the server stops, and a browser that used it until it is signed out", async () => {
  const first = await startServer(REACHABLE);
  const enter = (server) => server.visitor.send("POST", "/api/session", { token: tokenOf(first.hostLink) });
  const [laptop, phone] = [cookieIn(await enter(first)), cookieIn(await enter(first))];
  await first.close();

  const second = await startServer({ ...REACHABLE, data: first.data });
  const from = (browser) => ({ cookie: `other=1; houserules${new URL(second.url).port}=${browser}` });
  const roleOf = async (browser) =>
    (await second.visitor.send("GET", "/api/session", undefined, from(browser))).body.role;
  expect((await enter(second)).status).toBe(403);
  expect([await roleOf(laptop), await roleOf(phone)]).toEqual(["host", "host"]);
  await second.visitor.send("DELETE", "/api/session/others", undefined, from(laptop));
  expect([await roleOf(laptop), await roleOf(phone)]).toEqual(["host", "visitor"]);
  await second.visitor.send("DELETE", "/api/session", undefined, from(laptop));
  expect(await roleOf(laptop)).toBe("visitor");
});

test("a member's link works until it is reissued or the member is removed, and is stored only hashed", async () => {
  const { addMember, ok, send, url, data } = await startServer(REACHABLE);
  const ann = await addMember("Ann");
  expect(await ann.ok("GET", "/api/session")).toEqual({ role: "member", id: ann.id, name: "Ann" });
  expect((await ann.send("GET", "/api/members")).status).toBe(403);
  expect((await send("POST", "/api/members", { name: " ann " })).status).toBe(409);

  expect((await send("POST", "/api/session", { token: tokenOf(ann.link) })).status).toBe(409);

  const { link } = await ok("POST", `/api/members/${ann.id}/link`);
  expect((await ann.ok("GET", "/api/session")).role).toBe("visitor");
  expect((await callerOf(url, link).ok("GET", "/api/session")).id).toBe(ann.id);
  const stored = readdirSync(data)
    .map((file) => readFileSync(join(data, file), "latin1"))
    .join();
  expect(stored).toContain(ann.id);
  expect(stored).not.toContain(tokenOf(link));

  await ok("DELETE", `/api/members/${ann.id}`);
  expect((await callerOf(url, link).ok("GET", "/api/session")).role).toBe("visitor");
});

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
