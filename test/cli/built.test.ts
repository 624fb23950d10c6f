import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { GAME_IDS } from "../../src/games/index.ts";
import { finish, start } from "../support/built.ts";

test("it finds its content from any folder", async () => {
  const games = JSON.parse((await finish(start("games", "--json"))).out);
  expect(games.map(({ id }) => id)).toEqual(GAME_IDS);
  for (const game of games) expect(game.scenarios).not.toHaveLength(0);
});

test.each(GAME_IDS)("%s is played, saved and replayed", async (game) => {
  const played = await finish(
    start("play", game, "--bots", "greedy,random", "--seed", "1", "--save", "a.json", "--json"),
  );
  expect(played.code, played.err).toBe(0);
  const replayed = await finish(start("replay", "a.json", "--json"));
  expect({ ...JSON.parse(replayed.out), seed: 1 }).toEqual(JSON.parse(played.out));
});

test("a reader that stops early is no error", async () => {
  const child = start("--help");
  child.stdout.destroy();
  const [err, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect({ code, err }).toEqual({ code: 0, err: "" });
});

test("it serves on loopback by default, refuses a taken port, and stops cleanly", async () => {
  const server = start("--port", "0", "--data", "one", "--json");
  const { url } = JSON.parse(String(await once(server.stdout, "data")));
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await (await fetch(url)).text()).toContain("<title>Houserules");
  const rival = await finish(start("serve", "--port", new URL(url).port, "--data", "two"));
  expect(rival).toMatchObject({ code: 2, err: expect.stringContaining("already in use") });
  server.kill("SIGINT");
  // Windows has no signals to catch, and simply ends the process.
  expect((await once(server, "exit"))[0]).toBe(process.platform === "win32" ? null : 0);
});
