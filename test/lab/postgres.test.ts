/** Needs a PostgreSQL: `.ci/with-postgres npm test` supplies one, and `.ci/run` always does. */
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../formats/support.ts";
import { finish, start, untilItSays } from "../support/built.ts";
import { SCUFFLE } from "./support.ts";

const url = process.env.HOUSERULES_TEST_DATABASE;

test.skipIf(!url)(
  "a worker that is killed in mid-batch costs no game, and the totals are a local run's",
  async () => {
    const study = [
      "lab",
      SCUFFLE,
      ..."--games 600 --seed 3 --bots greedy,random --vary themed-team=off --json".split(" "),
    ];
    const doomed = start("worker", "--database", url, "--workers", "1");
    const lab = finish(start(...study, "--database", url, "--workers", "0"));
    await untilItSays(doomed, /^Played/);

    const database = new pg.Client(url);
    await database.connect();
    onTestFinished(() => database.end());
    const jobs = async (where = "true") =>
      (await database.query(`select id from houserules.job where ${where}`)).rowCount;
    // Frozen while we look, so that it surely dies with a batch in hand.
    for (
      doomed.kill("SIGSTOP");
      (await sleep(100, true)) && (await jobs("state = 'active'")) === 0;
      doomed.kill("SIGSTOP")
    ) {
      doomed.kill("SIGCONT");
      await sleep(30);
    }
    doomed.kill("SIGKILL");
    await once(doomed, "exit");

    const heir = start("worker", "--database", url, "--workers", "1", "--json");
    const [shared, local] = await Promise.all([lab, finish(start(...study, "--workers", "1"))]);
    expect(shared.code, shared.err).toBe(0);
    expect(JSON.parse(shared.out).arms).toEqual(JSON.parse(local.out).arms);
    expect(JSON.parse(shared.out).arms.map(({ games }) => games)).toEqual([600, 600]);
    expect(await jobs()).toBe(0);

    heir.kill("SIGINT");
    const { code, out } = await finish(heir);
    expect(code).toBe(0);
    expect(JSON.parse(out).games).toBeGreaterThan(0);
    expect(JSON.parse(out).games).toBeLessThan(1200);
  },
);

test.skipIf(!url)("a lab with no other worker plays its own batches", async () => {
  const { out } = await finish(
    start("lab", SCUFFLE, "--games", "5", "--workers", "1", "--database", url, "--json"),
  );
  expect(JSON.parse(out).arms).toMatchObject([{ games: 5, errors: 0 }]);
});

test("a database that is not there is an error that keeps its password to itself", async () => {
  const nowhere = `postgres://club:secret@localhost/games?host=${encodeURIComponent(scratch())}`;
  const { code, err } = await finish(start("worker", "--database", nowhere, "--workers", "1"));
  expect({ code, err }).toEqual({
    code: 2,
    err: expect.stringMatching(/^error: --database: The database cannot be used: connect [^\n]*\n$/),
  });
  expect(err).not.toContain("secret");
});
