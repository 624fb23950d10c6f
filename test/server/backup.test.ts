import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { backUp, restore } from "../../src/store/backup.ts";
import { DATABASE_FILE } from "../../src/store/location.ts";
import { campaignLibraries } from "../campaigns/toy-campaign.ts";
import { finish, start } from "../support/built.ts";
import { scratchFolder } from "../support/scratch.ts";
import { callerOf, REACHABLE, startServer, tamper } from "./harness.ts";
import { spawnServer } from "./process.ts";

const namesIn = async (server) => (await server.ok("GET", "/api/members")).map(({ name }) => name);

test("a running server is backed up; it is restored only once stopped, and what was there is kept", async () => {
  const [data, file] = [scratchFolder(), join(scratchFolder(), "Tuesday's.db")];
  const server = await spawnServer(data);
  await server.ok("POST", "/api/members", { name: "Ann" });
  await server.ok("POST", "/api/tables", { game: "heroclix", players: ["here", "here"] });
  expect(JSON.parse((await finish(start("backup", file, "--data", data, "--json"))).out)).toEqual({
    file,
    games: 1,
  });
  await server.ok("POST", "/api/members", { name: "Ben" });
  expect(await finish(start("restore", file, "--data", data))).toMatchObject({
    code: 2,
    err: expect.stringContaining("Stop the server"),
  });
  expect(await namesIn(server)).toEqual(["Ann", "Ben"]);

  // Killed, it leaves its latest writes in the log.
  await server.stop("SIGKILL");
  const { replaced } = JSON.parse((await finish(start("restore", file, "--data", data, "--json"))).out);
  expect(await namesIn(await startServer({ data }))).toEqual(["Ann"]);
  const elsewhere = scratchFolder();
  restore(elsewhere, replaced);
  expect(await namesIn(await startServer({ data: elsewhere }))).toEqual(["Ann", "Ben"]);
});

test("only a sound backup is restored, though what it replaces may be ruined", async () => {
  const server = await startServer();
  await server.newTable();
  const [data, shelf] = [scratchFolder(), scratchFolder()];
  const { file } = backUp(server.data, join(shelf, "good.db"));
  expect(() => backUp(server.data, file)).toThrow("exists already");
  expect(() => backUp(data, join(shelf, "none.db"))).toThrow("Nothing is kept");
  expect(() => backUp(server.data, join(shelf, "no", "folder.db"))).toThrow("folder.db");

  writeFileSync(join(data, DATABASE_FILE), "Ruined.\n".repeat(100));
  const bytes = readFileSync(file);
  const unsound = { empty: "", text: "A list.\n".repeat(100), cut: bytes.subarray(0, bytes.length / 2) };
  for (const [name, content] of Object.entries(unsound)) {
    writeFileSync(join(shelf, name), content);
    expect(() => restore(data, join(shelf, name))).toThrow(`${name}: It could not be copied`);
  }
  tamper(server.data, "pragma user_version = 99");
  expect(() => restore(data, join(server.data, DATABASE_FILE))).toThrow("newer Houserules");
  expect(readdirSync(data)).toEqual([DATABASE_FILE]);

  expect(restore(data, file).games).toBe(1);
  expect(await (await startServer({ data })).ok("GET", "/api/tables")).toHaveLength(1);
});

test("the frozen backup is restored, with its links, owners and webhook, and a game past its stored checkpoint", async () => {
  const data = scratchFolder();
  restore(data, fileURLToPath(new URL("../samples/backup-1.db", import.meta.url)));
  const server = await startServer({ ...REACHABLE, data, libraries: campaignLibraries() });
  const ann = await callerOf(server.url, "/enter#IHEYZr6Tu_RMTW63SbOWkKmZ").ok("GET", "/api/session");
  const host = callerOf(server.url, "#zPWbI95TCeQJO4avPYC0dema");
  const [campaign] = await host.ok("GET", "/api/campaigns");
  expect(ann.name).toBe("Ann");
  expect((await host.ok("GET", `/api/campaigns/${campaign.id}`)).owners).toEqual([ann.id]);
  expect((await host.ok("GET", "/api/webhook")).set).toEqual({ service: "ntfy", host: "ntfy.example" });
  const [{ id }] = await host.ok("GET", "/api/tables");
  expect(await server.table(id).look(0)).toMatchObject({ round: 2, view: { duellists: [{ at: 3 }, {}] } });
});
