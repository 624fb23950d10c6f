/** The lab's routes, with real threads. Run `npm run build` first; `npm test` does. */
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { Chronicle } from "../../src/engine/record/chronicle.ts";
import { stateAfter } from "../../src/engine/record/history.ts";
import { Match } from "../../src/engine/record/match.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { replayOf } from "../../src/server/replays.ts";
import { Reel } from "../../src/web/replay/reel.ts";
import { toy, toySetup } from "../engine/toy.ts";
import { TOYS } from "../formats/support.ts";
import { REACHABLE, startServer, tamper } from "../server/harness.ts";

const sample = (name: string) => readFileSync(new URL(`../samples/${name}`, import.meta.url));

test("a study is stopped with its games kept, outlives the server, and is for the host alone", async () => {
  const first = await startServer({ libraries: SHIPPED, ...REACHABLE });
  const wanted = {
    game: "heroclix",
    scenario: "back-alley",
    variations: [{ ruleSet: "keywords-2014" }],
    games: 1e6,
    bots: ["random"],
  };
  expect((await (await first.addMember("Ann")).send("POST", "/api/studies", wanted)).status).toBe(403);
  expect(
    (await first.send("POST", "/api/studies", { ...wanted, variations: [{ force: "nobody", seat: 0 }] })).body
      .error,
  ).toContain('no force "nobody"');
  const path = `/api/studies/${(await first.ok("POST", "/api/studies", wanted)).id}`;
  expect((await first.send("POST", "/api/studies", wanted)).status).toBe(409);
  await vi.waitUntil(async () => (await first.ok("GET", path)).report.arms[1].games > 2, {
    timeout: 120_000,
    interval: 100,
  });
  const stopped = await first.ok("POST", `${path}/cancel`);
  expect(stopped).toMatchObject({ progress: null, trouble: null, report: { gamesWanted: 1e6 } });
  await first.close();

  const { ok, send } = await startServer({ libraries: SHIPPED, data: first.data });
  expect(await ok("GET", path)).toEqual(stopped);
  const [{ number, winners }] = stopped.report.arms[1].samples;
  const replay = await ok("GET", `${path}/arms/1/games/${number}`);
  expect(replay).toMatchObject({
    outcome: { winners },
    rules: { mastermind: { settings: { edition: "2014" } } },
  });
  expect((await send("GET", `${path}/arms/2/games/0`)).status).toBe(404);
  await ok("DELETE", path);
  expect(await ok("GET", "/api/studies")).toEqual([]);
});

test("a study stored by the first version opens, and one from a later version is refused", async () => {
  const { data, ok, send, url } = await startServer();
  const stored = String(sample("study-1.json")).replaceAll("'", "''");
  const row = (id, json) =>
    `insert into studies values ('${id}', 1, 'toy', 'Duel', '', '${json}', '2026-01-01');`;
  tamper(data, row("old", stored) + row("new", '{"version":2}'));
  expect((await ok("GET", "/api/studies/old")).report.arms.map(({ label }) => label)).toEqual([
    "baseline",
    "tailwind=off",
  ]);
  for (const file of ["report", "csv"])
    expect(await (await fetch(`${url}/api/studies/old/${file}`)).text()).toContain("Wins for Red (1st seat)");
  expect((await send("GET", "/api/studies/new")).body.error).toContain("newer Houserules");
});

test("a replay shows, at every line and in any order, the board that its viewer saw", async () => {
  const { position, record } = Match.start(toy, toySetup(2, 40), (await TOYS.open("toy")).rules().choices);
  playOut(position, [BOTS.random, BOTS.random], 1);
  for (const viewer of [null, 0]) {
    const reel = new Reel(JSON.parse(JSON.stringify(replayOf(toy, record, viewer))));
    const chronicle = new Chronicle(toy, record.setup, viewer).catchUp(record);
    expect(reel.lines.length).toBeGreaterThan(50);
    for (const line of [...reel.lines.keys()].reverse()) {
      const seen = toy.view(record.setup, stateAfter(record, chronicle.entriesThrough(line)), viewer);
      expect(reel.viewsAt(line + 1, {}).view).toEqual(seen);
    }
  }
});

test("a saved game is replayed from its file, and a damaged one is refused by name", async () => {
  const { ok, send } = await startServer({ libraries: SHIPPED });
  const file = (bytes) => ({ name: "war.json", base64: bytes.toString("base64") });
  const saved = sample("wizard-kings-saved-game-1.json");
  expect(await ok("POST", "/api/replays?seat=1", file(saved))).toMatchObject({
    game: "wizard-kings",
    viewer: 1,
    hasSecrets: true,
  });
  expect((await send("POST", "/api/replays?seat=9", file(saved))).body.error).toBe("There is no seat 9.");
  expect((await send("POST", "/api/replays", file(saved.subarray(0, 900)))).body.error).toMatch(
    /^war\.json:1: This saved game is cut short/,
  );
});
