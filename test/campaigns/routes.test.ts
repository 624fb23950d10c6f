import { expect, test } from "vitest";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { startServer, tamper } from "../server/harness.ts";
import { campaignLibraries } from "./toy-campaign.ts";

const fileOf = (text, encoding = "utf8") => ({
  name: "mine",
  base64: Buffer.from(text, encoding).toString("base64"),
});

async function founded() {
  const server = await startServer({ libraries: campaignLibraries() });
  const { id } = await server.ok("POST", "/api/campaigns", { game: "toy", name: "Winter" });
  const path = `/api/campaigns/${id}`;
  const look = () => server.ok("GET", path);
  const add = async (entry) =>
    server.send("POST", `${path}/entries`, { revision: (await look()).revision, ...entry });
  for (const force of ["red", "blue", { name: "Green" }]) await add({ step: { type: "join", force } });
  return { server, id, path, look, add };
}

test("a table's result is taken once it is over, and once only", async () => {
  const { server, id, path, look, add } = await founded();
  const seat = (seats) => server.send("POST", `${path}/tables`, { scenario: "duel", seats });
  expect((await seat(["Red", "red"])).body.error).toBe("Red cannot take two seats.");
  const table = server.table((await seat(["green", null])).body.id);
  expect(await table.look(0)).toMatchObject({ campaign: id, seats: [{ name: "Green" }, { name: "Blue" }] });
  expect((await add({ table: table.id })).body.error).toBe("That game is not over yet.");
  await table.command(0, { type: "end-now" });

  expect((await add({ table: table.id, ownDice: true })).body).toEqual({
    wanted: { for: "Green's purse", count: 1, sides: 6 },
  });
  await add({ table: table.id, ownDice: true, dice: [4] });
  expect((await add({ table: table.id })).body.error).toBe("That game's result is already entry 4.");
  expect(await look()).toMatchObject({ open: [], members: [{ coins: 0 }, { coins: 0 }, { coins: 4 }] });
  expect((await server.ok("GET", `${path}/entries/4`)).members[2].coins).toBe(0);
});

test("a stale change and a failed write change nothing", async () => {
  const { server, path, look, add } = await founded();
  const before = await look();
  const step = { type: "bout", winners: ["Red"] };
  expect((await add({ step, revision: 1 })).status).toBe(409);
  expect((await server.send("PUT", `${path}/entries/1`, { revision: 1, struck: true })).status).toBe(409);
  expect((await server.send("PUT", `${path}/entries/9`, { revision: 4 })).body.error).toContain("no entry 9");
  tamper(
    server.data,
    "create trigger no_room before update on campaigns begin select raise(fail, 'full'); end",
  );
  expect((await add({ step })).status).toBe(503);
  expect(
    (await server.send("POST", `${path}/tables`, { scenario: "duel", seats: ["Red", "Blue"] })).status,
  ).toBe(503);
  expect([await look(), await server.ok("GET", "/api/tables")]).toEqual([before, []]);
});

test("a campaign is exported, deleted and imported whole", async () => {
  const { server, path, look, add } = await founded();
  await add({ step: { type: "bout", winners: ["Red"] }, note: "<b>Close</b>" });
  const { entries, members } = await look();
  const { text } = await server.send("GET", `${path}/download`);
  await server.ok("DELETE", path);
  expect((await server.send("GET", path)).status).toBe(404);
  const { id, wasEdited } = await server.ok("POST", "/api/campaigns/import", fileOf(text));
  expect(wasEdited).toBe(false);
  expect(await server.ok("GET", `/api/campaigns/${id}`)).toMatchObject({ entries, members });
  expect(await server.ok("GET", "/api/campaigns")).toMatchObject([
    { name: "Winter", summary: "3 duellists, 4 entries" },
  ]);
});

test("a draft is seated only under rules that allow it", async () => {
  const server = await startServer({ libraries: SHIPPED });
  const force = { name: "Twins", units: [{ name: "Twin", class: "hero", count: 2 }] };
  const { id } = await server.ok("POST", "/api/games/brikwars/content/forces", { data: force });
  const table = { game: "brikwars", forces: [id], players: ["here", "here"] };
  expect((await server.send("POST", "/api/tables", table)).body.error).toContain("only one Hero");
  await server.ok("POST", "/api/tables", { ...table, changes: [{ rule: "unit-classes", value: false }] });
});
