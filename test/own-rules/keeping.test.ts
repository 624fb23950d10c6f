import { join } from "node:path";
import { expect, test } from "vitest";
import { sum } from "../../src/engine/lists.ts";
import { Match } from "../../src/engine/record/match.ts";
import { plainText } from "../../src/engine/sentence.ts";
import { readCaseFile } from "../../src/formats/cases/case-file.ts";
import { oddsOfCase } from "../../src/formats/cases/case-odds.ts";
import { rulesOfCase } from "../../src/formats/cases/run-case.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { readSavedGame } from "../../src/formats/saves/saved-file.ts";
import { write } from "../formats/support.ts";
import { startServer } from "../server/harness.ts";

const CONTENT = "/api/games/heroclix/content";
const JITTERS = { name: "Jitters", when: "turn-begins", do: { hurt: 1 } };
const ALLEY = { game: "heroclix", scenario: "back-alley" };

const start = (options = {}) => startServer({ libraries: SHIPPED, ...options });
const clicks = ({ view }) => view.figures.map(({ click }) => click);

/** Takes the table past its set-up, and gives the seat that goes first. */
async function begin(table) {
  const [seat] = (await table.look(0)).waitingFor;
  await table.answer(seat, "first");
  return seat;
}

const sent = (text) => ({ name: "set.yaml", base64: Buffer.from(text).toString("base64") });

test("a saved rule changes no game until it is turned on, which can be in mid-game", async () => {
  const server = await start();
  await server.ok("POST", `${CONTENT}/rules`, { data: { ...JITTERS, do: { heal: 1 }, roll: "1d6" } });
  const table = await server.newTable(ALLEY);
  const seat = await begin(table);
  expect((await table.look(0)).rules.jitters.on).toBe(false);
  await table.command(0, { type: "change-rules", changes: [{ rule: "Jitters", value: "on" }] });
  await table.answer(seat, "end-turn");
  const log = (await table.look(0)).log.lines.map(({ sentence }) => plainText(sentence));
  expect(log).toContain("By agreement, Jitters is turned on.");
  expect(log.filter((line) => /^Jitters: \w+ rolls \[\d\]\.$/.test(line))).toHaveLength(2);
});

test("a game keeps its own copy of a rule, through its deletion and a restart", async () => {
  const first = await start();
  await first.ok("POST", `${CONTENT}/rules`, { data: { ...JITTERS, do: { hurt: 3 } } });
  const { id } = await first.newTable({ ...ALLEY, changes: [{ rule: "jitters", value: true }] });
  await first.ok("DELETE", `${CONTENT}/rules/jitters`);
  await first.close();

  const table = (await start({ data: first.data })).table(id);
  const seat = await begin(table);
  const before = await table.look(0);
  const waiting = (snapshot) => clicks(snapshot).slice(2 - 2 * seat, 4 - 2 * seat);
  expect(waiting(before)).toEqual([1, 1]);
  const after = await table.answer(seat, "end-turn");
  expect(Math.min(...waiting(after))).toBeGreaterThan(1);
  expect(after.log.lines.flatMap(({ sentence }) => sentence)).toContainEqual({
    rule: "jitters",
    text: "Jitters",
  });
});

test("a rule set takes its rules along to another server, and holds on to them at home", async () => {
  const [home, away] = [await start(), await start()];
  await home.ok("POST", `${CONTENT}/rules`, { data: JITTERS });
  await home.ok("POST", `${CONTENT}/rules`, { data: { ...JITTERS, name: "Unused" } });
  const rules = { jitters: "on", mastermind: "off", leadership: { edition: 2014 } };
  await home.ok("POST", `${CONTENT}/rule-sets`, { data: { name: "Tuesday", rules } });
  expect((await home.send("DELETE", `${CONTENT}/rules/jitters`)).body.error).toContain("used by Tuesday");

  // The other club has a rule of that name already, which is neither replaced nor used.
  await away.ok("POST", `${CONTENT}/rules`, { data: { ...JITTERS, do: { hurt: 9 } } });
  const text = await (await fetch(`${home.url}${CONTENT}/rule-sets/tuesday/download`)).text();
  await away.ok("POST", `${CONTENT}/rule-sets/import`, sent(text));
  const choicesAt = async (server) =>
    (await server.ok("GET", "/api/games/heroclix")).ruleSets.find(({ id }) => id === "tuesday").choices;
  const { unused, ...wanted } = await choicesAt(home);
  expect(await choicesAt(away)).toEqual(wanted);
  expect(wanted).toMatchObject({
    jitters: { on: true },
    mastermind: { on: false },
    leadership: { settings: { edition: "2014" } },
  });
  expect((await away.ok("GET", `${CONTENT}/rules/jitters`)).data.do).toEqual({ hurt: 9 });
});

test("a figure's power is checked as it is saved, and explained at its table", async () => {
  const server = await start();
  const figure = (power) => ({
    name: "Imp",
    points: 20,
    dial: [[8, 9, 16, 2]],
    "own-powers": [{ name: "Toughness", ...power }],
  });
  const refusal = await server.send("POST", `${CONTENT}/figures`, { data: figure({ when: "defense" }) });
  expect(refusal.body.error).toContain('own-powers[0]: In the power "Toughness": This needs the field "do"');
  await server.ok("POST", `${CONTENT}/figures`, { data: figure({ when: "stands-firm" }) });
  await server.ok("POST", `${CONTENT}/forces`, { data: { name: "Imps", figures: ["imp", "imp"] } });
  const table = await server.newTable({ ...ALLEY, forces: ["imps"] });
  expect(await server.ok("GET", `${table.path}/powers`)).toMatchObject([
    {
      id: "toughness-2",
      name: "Toughness",
      summary: "A figure cannot be knocked back, if the figure has this power.",
    },
  ]);
});

test("the frozen game with a rule of its own opens, and can be played again, where that rule is unknown", async () => {
  const { library, record, log } = await readSavedGame(
    join(import.meta.dirname, "../samples/saved-game-with-own-rules-1.json"),
    SHIPPED,
  );
  expect(log.map(({ sentence }) => plainText(sentence)).join("\n")).toMatch(/^Briars: \w+ rolls/m);
  expect(Match.start(library.game, record.setup, record.rules).position.table.rules.isOn("briars")).toBe(
    true,
  );
});

test("the odds run a rule's own dice, and its modifiers", async () => {
  const position = { figures: { hero: { at: "B2", attack: 9 }, thug: { at: "C2", seat: 1, defense: 17 } } };
  const rules = [
    { name: "Keen", when: "attack", do: { add: 2 } },
    {
      name: "Blur",
      when: "being-hit",
      if: { attack: { "critical-hit": false } },
      roll: { dice: "1d6", "at-least": 5 },
      do: "avoid",
    },
  ];
  const cases = [{ name: "Swing", position, play: ["hero close thug"] }];
  const file = write(
    "case.yaml",
    JSON.stringify({ version: 1, game: "heroclix", "own-rules": rules, cases }),
  );
  const [read] = await readCaseFile(file, SHIPPED);
  const { outcomes } = oddsOfCase(read, rulesOfCase(read).choices);
  const harm = outcomes.filter(({ label }) => /\b[1-9] damage/.test(label) && !/miss/i.test(label));
  // 6 to 11 is 25 rolls in 36, of which a third are avoided. A 12 always lands.
  expect(sum(harm.map(({ probability }) => probability)), JSON.stringify(outcomes)).toBeCloseTo(
    (25 * (2 / 3) + 1) / 36,
    12,
  );
});
