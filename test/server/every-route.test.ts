/** Walks whatever routes the server registers, so that a new one is shut unless it is listed here. */
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { join } from "node:path";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { DATABASE_FILE } from "../../src/store/location.ts";
import { REACHABLE, startServer } from "./harness.ts";

const CONTENT = "/api/games/:game/content/:kind";

const FOR_VISITORS = [
  "GET /api/health",
  "GET /api/session",
  "POST /api/session",
  "DELETE /api/session",
  "GET /api/games",
  "GET /api/games/:id",
  "GET /api/icons",
  "GET /api/pictures/:id",
  "POST /api/seats",
  // It admits nobody until it is shown a link.
  "GET /api/tables/:id/socket",
];

const FOR_MEMBERS = [
  "GET /api/campaigns",
  "GET /api/campaigns/:id",
  "GET /api/campaigns/:id/tables",
  "GET /api/games/:game/forms/:kind",
  "GET /api/games/:game/collection",
  "GET /api/games/:game/collection/download",
  `GET ${CONTENT}`,
  `GET ${CONTENT}/:id`,
  `GET ${CONTENT}/:id/download`,
  // These add things of their own, or only check.
  `POST ${CONTENT}`,
  `POST ${CONTENT}/check`,
  `POST ${CONTENT}/import`,
  "POST /api/games/:game/collection/import",
  "POST /api/games/:game/appraisal",
  "POST /api/pictures",
  "POST /api/replays",
];

/** A server on which the host and Ann have things, all with "Private" in their names. */
async function club() {
  const routes: Array<{ method: string; url: string }> = [];
  const collect = ({ fastify }) =>
    fastify.addHook("onRoute", ({ method, url }) =>
      routes.push(...[method].flat().map((method) => ({ method, url }))),
    );
  subscribe("fastify.initialization", collect);
  const host = await startServer({ ...REACHABLE, libraries: SHIPPED });
  unsubscribe("fastify.initialization", collect);

  const ann = await host.addMember("Private Ann");
  const forces = "/api/games/brikwars/content/forces";
  const { data } = await host.ok("GET", `${forces}/oakshield-host`);
  const force = await ann.ok("POST", forces, { data: { ...data, name: "Private Army" } });
  const table = await host.newTable({ game: "brikwars", forces: [force.id, null] });
  const campaign = await host.ok("POST", "/api/campaigns", { game: "brikwars", name: "Private League" });
  await ann.ok("POST", `/api/campaigns/${campaign.id}/entries`, {
    revision: 1,
    step: { type: "join", force: force.id },
  });

  const ids = {
    tables: table.id,
    campaigns: campaign.id,
    members: ann.id,
    games: "brikwars",
    ":kind": force.id,
  };
  const fixed = { ":game": "brikwars", ":kind": "forces", ":line": 0, ":number": 1 };
  const addressOf = (url) =>
    url
      .split("/")
      .map((part, at, parts) => (part === ":id" ? (ids[parts[at - 1]] ?? "any") : (fixed[part] ?? part)))
      .join("/");
  /** Where a body is read before its sender's rights are, one that would otherwise be accepted. */
  const bodies = {
    "POST /api/tables/:id/commands": { seat: 0, command: { type: "end-now" } },
    "POST /api/tables/:id/preview": { seat: 0, draft: [] },
    "POST /api/tables/:id/hint": { seat: 0 },
    "POST /api/tables/:id/odds": { seat: 0, keys: ["any"] },
    "POST /api/tables/:id/join": { seat: 0, person: "Bob" },
    "POST /api/campaigns/:id/entries": {
      revision: 2,
      step: { type: "dismiss", warband: "Private Army", unit: "Anyone" },
    },
    [`PUT ${CONTENT}/:id`]: { data, revision: force.revision },
  };
  const queries = { "/api/tables/:id/log": "?before=1" };

  async function walk(caller) {
    const replies = [];
    for (const { method, url } of routes.filter(
      ({ method, url }) => method !== "HEAD" && url.startsWith("/api"),
    )) {
      const route = `${method} ${url}`;
      const body = method === "GET" || method === "DELETE" ? undefined : JSON.stringify(bodies[route] ?? {});
      const headers = { ...caller.credentials, ...(body && { "content-type": "application/json" }) };
      const reply = await fetch(host.url + addressOf(url) + (queries[url] ?? ""), { method, headers, body });
      replies.push({ route, status: reply.status, text: await reply.text() });
    }
    return replies;
  }
  return { host, walk, annsForce: `${forces}/${force.id}` };
}

function everythingIn(data: string) {
  const db = new Sqlite(join(data, DATABASE_FILE));
  const names = db.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  const rows = names.map((name) => db.prepare(`select * from ${name}`).all());
  db.close();
  return rows;
}

const admitted = (replies) => replies.flatMap(({ route, status }) => (status === 403 ? [] : route)).sort();

test("a visitor and a member are let into their own routes alone, and change nothing of anybody else's", async () => {
  const { host, walk, annsForce } = await club();
  const bob = await host.addMember("Bob");
  const before = everythingIn(host.data);

  const visiting = await walk(host.visitor);
  expect(admitted(visiting)).toEqual(FOR_VISITORS.toSorted());
  expect(visiting.filter(({ text }) => /private/i.test(text))).toEqual([]);
  expect(admitted(await walk(bob))).toEqual([...FOR_VISITORS, ...FOR_MEMBERS].sort());
  expect(everythingIn(host.data)).toEqual(before);

  // An import names nothing by its address, so it could replace what has the same name.
  const hers = await host.ok("GET", annsForce);
  const text = (
    await (await fetch(`${host.url + annsForce}/download`, { headers: bob.credentials })).text()
  ).replace(/^summary: /m, "$&Now Bob has it. ");
  expect(text).toContain("Now Bob has it.");
  const file = { name: "private-army.yaml", base64: Buffer.from(text).toString("base64") };
  await bob.ok("POST", "/api/games/brikwars/collection/import", { files: [file] });
  await bob.ok("POST", "/api/games/brikwars/content/forces/import", file);
  expect(await host.ok("GET", annsForce)).toEqual(hers);
});
