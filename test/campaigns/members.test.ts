import { expect, test } from "vitest";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { REACHABLE, startServer } from "../server/harness.ts";

/** Ann has brought Red to the campaign, Bob has brought Blue, and the host Green. */
async function league(game: string) {
  const host = await startServer({ ...REACHABLE, libraries: SHIPPED });
  const [ann, bob] = [await host.addMember("Ann"), await host.addMember("Bob")];
  const path = `/api/campaigns/${(await host.ok("POST", "/api/campaigns", { game, name: "Winter" })).id}`;
  const look = () => host.ok("GET", path);
  const take = async (who, step) =>
    who.send("POST", `${path}/entries`, { revision: (await look()).revision, step });
  const { forces } = await ann.ok("GET", `/api/games/${game}`);
  const { data: force } = await ann.ok("GET", `/api/games/${game}/content/forces/${forces[0].id}`);
  const join = (who, name) => take(who, { type: "join", force: { ...force, name } });
  for (const [name, who] of Object.entries({ Red: ann, Blue: bob, Green: host })) await join(who, name);
  return { host, ann, bob, path, look, take, join };
}

test("a member reports their own warband's battles and spends its gains, and does nothing else", async () => {
  const { ann, bob, look, take, join } = await league("brikwars");
  expect((await join(bob, "red")).status).toBe(400);
  const before = await look();
  expect(before.owners).toEqual([ann.id, bob.id, null]);
  const unit = before.members[0].fighters[0].unit.name;
  const battle = (...sides) => ({ type: "battle", sides });
  const level = { type: "level", warband: "red", unit, stat: "armor" };
  for (const [who, step] of [
    [bob, level],
    [bob, { type: "dismiss", warband: "Green", unit }],
    [bob, battle({ warband: "Red" }, { warband: "Green" })],
    [bob, battle({ warband: "Red" }, { warband: "Blue", guest: true })],
    [ann, { type: "adjust", warband: "Red", reason: "A gift", cp: 100 }],
    [ann, { type: "rules", set: ["injuries=off"] }],
  ]) {
    expect((await take(who, step)).status, JSON.stringify(step)).toBe(403);
  }
  expect(await look()).toEqual(before);

  await take(ann, battle({ warband: "Red", won: true, awards: [{ unit, xcp: 20 }] }, { warband: "Blue" }));
  await take(ann, level);
  expect((await look()).entries.slice(3)).toMatchObject([
    { note: "Reported by Ann.", step: { type: "battle" } },
    { note: "", step: { type: "level" } },
  ]);
});

test("the host hands a team to a member, and an exported campaign names no owner", async () => {
  const { host, bob, path, look, take } = await league("dungeons");
  const delve = { type: "delve", teams: [{ team: "Green", gold: 50 }] };
  expect((await take(bob, delve)).status).toBe(403);
  await host.ok("PUT", `${path}/owners`, {
    revision: (await look()).revision,
    member: "green",
    owner: bob.id,
  });
  expect((await take(bob, delve)).body.campaign.members[2].gold).toBe(50);
  expect((await host.send("GET", `${path}/download`)).text).not.toContain(bob.id);
});
