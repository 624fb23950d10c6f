import { setTimeout as sleep } from "node:timers/promises";
import { parse } from "csv-parse/sync";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { sum } from "../../src/engine/lists.ts";
import { stream } from "../../src/engine/random.ts";
import { stateAfter } from "../../src/engine/record/history.ts";
import { Match } from "../../src/engine/record/match.ts";
import { batchOf, recordGame } from "../../src/lab/batch.ts";
import { csvOf } from "../../src/lab/csv.ts";
import { htmlOf } from "../../src/lab/page/standalone.tsx";
import { Run } from "../../src/lab/run.ts";
import { fixtureOf } from "../../src/lab/study.ts";
import { toy } from "../engine/toy.ts";
import { finding, off, toyStudy } from "./support.ts";

test("the totals are those of the games played one by one, with bots and forces taking each seat", async () => {
  const { study, play } = await toyStudy({ games: 40, bots: ["greedy", "random"], rotate: true });
  const [arm] = study.arms;
  const games = Array.from({ length: 40 }, (_, number) => {
    const bots = number % 2 === 0 ? ["greedy", "random"] : ["random", "greedy"];
    const setup = arm.setups[number % 4 < 2 ? 0 : 1];
    const { position, record } = Match.start(toy, setup, arm.rules);
    const {
      winners: [seat],
      decisions,
    } = playOut(
      position,
      bots.map((id) => BOTS[id]),
      fixtureOf(study, arm, number).seed,
    );
    const strikes = record.entries
      .flatMap(({ events = [] }) => events)
      .filter(({ type }) => type === "strikes").length;
    return { seat, bot: bots[seat], force: setup.seats[seat]?.force.name, decisions, strikes };
  });
  const won = (field, value) => games.filter((game) => game[field] === value).length;
  const [found] = (await play()).arms;
  expect(arm.setups[1].seats.map(({ force }) => force.name)).toEqual(["Blue", "Red"]);
  expect(found).toMatchObject({
    games: 40,
    seatWins: [won("seat", 0), won("seat", 1)],
    forceWins: [won("force", "Red"), won("force", "Blue")],
    botWins: { greedy: won("bot", "greedy"), random: won("bot", "random") },
    draws: won("seat", undefined),
    decisions: sum(games.map(({ decisions }) => decisions)),
    lengths: [{ rounds: 4, games: 40 }],
  });
  expect(finding(found, "seat-1").value).toBe(won("seat", 1) / 40);
  expect(finding(found, "force-1").value).toBe(won("force", "Blue") / 40);
  // Tailwind emits nothing: it adds to the aim of every strike.
  expect(found.rules.filter(({ id }) => ["keen", "tailwind"].includes(id))).toEqual([
    { id: "keen", name: "Keen", share: 0, perGame: 0, untested: true },
    {
      id: "tailwind",
      name: "Tailwind",
      share: 1,
      perGame: sum(games.map(({ strikes }) => strikes)) / 40,
      untested: false,
    },
  ]);
});

test("results do not depend on how games are batched, or the order in which they come back", async () => {
  const thirds = { id: "thirds", name: "Thirds", kind: "mean", of: (_table, events) => events.length / 3 };
  const { crew, play } = await toyStudy({ eachOff: true }, { ...toy, measures: [thirds] });
  const random = stream(1, "delays");
  const jumbled = await play({
    room: 9,
    batchMs: 0.5,
    play: (batch) => sleep(random(8)).then(() => crew.play(batch)),
  });
  expect(jumbled.arms.map(({ label }) => label)).toEqual(["baseline", "tailwind=off", "flourish=off"]);
  expect(jumbled.notices).toEqual(["“Tailwind: off” also turns off Flourish."]);
  expect(jumbled.arms.map(({ name }) => name)).toEqual([undefined, "Tailwind: off", "Flourish: off"]);
  expect(jumbled.arms).toEqual((await play()).arms);
});

test("cancelling, or a crew that fails, keeps the games that every arm has played", async () => {
  const { study, crew, play } = await toyStudy({ variations: [off("flourish")] });
  const seven = (await (await toyStudy({ variations: [off("flourish")], games: 7 })).play()).arms;
  const stopsAt = (stop) => ({
    batchMs: 1e-9,
    play: (batch) => (batch.from === 7 && batch.arm === study.arms[1] ? stop() : crew.play(batch)),
  });
  const cancel = new AbortController();
  const cancelled = await play(
    stopsAt(() => new Promise(() => cancel.abort())),
    cancel.signal,
  );
  expect(cancelled).toMatchObject({ gamesWanted: 100, arms: seven });
  const run = new Run(toy, study);
  await expect(run.play({ ...crew, ...stopsAt(() => Promise.reject(new Error("Lost"))) })).rejects.toThrow(
    "Lost",
  );
  expect(run.report().arms).toEqual(seven);
});

const brittle = {
  ...toy,
  step(table) {
    if (table.rules.isOn("flourish") && table.state.duellists[0].shields > 1)
      throw new Error("Too many shields");
    return toy.step(table);
  },
};

test("a game that throws is counted, with a seed and a record that lead to the fault", async () => {
  const { study, play } = await toyStudy({ variations: [off("flourish")] }, brittle);
  const [baseline, varied] = (await play()).arms;
  expect(baseline.errors).toBeGreaterThan(0);
  expect(baseline.failures).toHaveLength(baseline.errors);
  expect(sum(baseline.seatWins) + baseline.draws + baseline.errors).toBe(100);
  expect(varied).toMatchObject({ games: 100, errors: 0 });
  const [arm] = study.arms;
  for (const { seed, number, error } of baseline.failures) {
    expect(error).toBe("Error: Too many shields");
    const { position } = Match.start(brittle, arm.setups[0], arm.rules);
    expect(() => playOut(position, [BOTS.random, BOTS.random], seed)).toThrow("Too many shields");
    expect(stateAfter(recordGame(brittle, batchOf(study, arm, number)))).toEqual(position.table.state);
  }
});

test("the HTML and the CSV hold the findings, and users' names stay text", async () => {
  const name = '=1+1</title></svg><script>x()</script><img src="x">, the long';
  const force = { kind: "force", seat: 0, force: { name, abilities: ["keen"] } } as const;
  const report = await (await toyStudy({ variations: [force] }, brittle)).play();
  const [baseline, varied] = report.arms;

  const { document } = parseHTML(htmlOf(report));
  expect([...document.querySelectorAll("script, img, link, [src], [href]")]).toEqual([]);
  expect(document.querySelectorAll(".chart svg")).toHaveLength(5);
  for (const text of [
    `${name} for Red`,
    "Played by random bots",
    `Seed ${baseline.failures[0].seed}`,
    `${(100 * finding(varied, "draws").value).toFixed(1)}%`,
  ]) {
    expect(document.body.textContent).toContain(text);
  }

  const rows = parse(csvOf(report), { columns: true, bom: true });
  const row = rows.find(({ arm, id }) => arm === `'${name} for Red` && id === "force-1");
  const { difference } = finding(varied, "force-1");
  expect(difference.low).toBeLessThan(0);
  expect([row.difference, row.difference_low].map(Number)).toEqual([
    expect.closeTo(difference.value, 5),
    expect.closeTo(difference.low, 5),
  ]);
  expect(rows.filter(({ kind }) => kind === "error")).toHaveLength(baseline.errors + varied.errors);
});

test("a report of no games, one, two, or only faults has no number that is not one", async () => {
  const hopeless = { ...toy, step: (table) => (table.rules.isOn("flourish") ? null.oops : toy.step(table)) };
  for (const [games, game] of [
    [0, toy],
    [1, toy],
    [2, toy],
    [3, hopeless],
  ]) {
    const report = await (await toyStudy({ games, variations: [off("flourish")] }, game)).play();
    expect(JSON.parse(JSON.stringify(report))).toEqual(report);
    expect(htmlOf(report) + csvOf(report)).not.toMatch(/NaN|Infinity|undefined/);
  }
});
