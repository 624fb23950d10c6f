import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { run } from "../../src/cli/program.ts";
import { Terminal } from "../../src/cli/terminal.ts";
import { Ledger } from "../../src/engine/campaign/ledger.ts";
import { InputError } from "../../src/engine/errors.ts";
import { pickOne, stream } from "../../src/engine/random.ts";
import { Match } from "../../src/engine/record/match.ts";
import { documentText } from "../../src/formats/documents.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { parseYaml } from "../../src/formats/reading/yaml/parse.ts";
import { stepSchema } from "../../src/formats/saves/campaign-steps.ts";
import { readForce } from "../../src/formats/saves/force-file.ts";
import { fit } from "../../src/games/brikwars/campaign/company.ts";
import { STATS } from "../../src/games/brikwars/warbands/catalogue.ts";
import { problemsAmong, veteranFindingsIn } from "../../src/games/brikwars/warbands/legality.ts";
import { DATABASE_FILE } from "../../src/store/location.ts";
import { randomWarband } from "../games/brikwars/random-warband.ts";
import { scratchFolder } from "../support/scratch.ts";

const sample = (name) => join(import.meta.dirname, "..", "samples", name);
const library = await SHIPPED.open("brikwars");
const { game } = library;
const { choices } = library.rules();

async function houserules(...args) {
  const printed = { out: "", err: "" };
  const output = (name) => ({ write: (text) => (printed[name] += text) });
  return { code: await run(args, new Terminal(output("out"), output("err"))), ...printed };
}

function office(data = scratchFolder()) {
  const campaign = (...args) => houserules("campaign", ...args, "--data", data);
  async function json(...args) {
    const { code, out, err } = await campaign(...args, "--json");
    expect(code, err).toBe(0);
    return JSON.parse(out);
  }
  function write(text) {
    writeFileSync(join(data, "steps.yaml"), `version: 1\nsteps:\n${text}`);
    return join(data, "steps.yaml");
  }
  return { data, campaign, json, write };
}

/**
 * Red cost 17 + 4 × 9 + 12 = 65. It earns 55 for two shards and five or six models, loses a Crossbowman worth 9,
 * spends 4 + 3, and its Hero gains an XcP. Blue cost 18, earns 45 and is given 5, and its Champion gains two XcP.
 */
const SAMPLE_STANDINGS = [
  ["Red Hand", 1, 1, 0, 0, 0, 6, 64, 483],
  ["Blue Fire", 1, 0, 0, 1, 1, 3, 20, 532],
];

test("the frozen warband and steps make a campaign on the command line, which can be corrected", async () => {
  const { campaign, json, write, data } = office();
  await json("create", "BrikWars", "Winter League", sample("warband-1.yaml"));
  const advanced = await json("advance", "winter league", sample("campaign-steps-1.yaml"));
  expect(advanced.standings.rows).toEqual(SAMPLE_STANDINGS);
  expect((await campaign("show", "Winter League", "red hand")).out).toContain(
    "Darius fell to Brando: [2][2] Leg",
  );

  const refused = await campaign(
    "advance",
    "Winter League",
    write(
      "- {type: buy, warband: Red Hand, unit: Darius, gear: smg}\n- {type: dismiss, warband: Red Hand, unit: Darious}",
    ),
  );
  expect(refused).toMatchObject({
    code: 2,
    err: expect.stringMatching(/steps.yaml:4: .*"Darious".*"Darius"/),
  });
  expect(await json("show", "Winter League")).toEqual(advanced);

  const struck = await campaign("correct", "Winter League", "2", "--strike", "--note", "Never came");
  expect(struck.out).toContain('no longer fits: There is no warband "Blue Fire"');
  expect(struck.out).toContain("4 later entries changed: 3, 5, 6 and 10.");
  expect((await json("correct", "Winter League", "2", "--restore")).standings.rows).toEqual(SAMPLE_STANDINGS);

  await json("join", "Winter League", "dust-patrol");
  await json("export", "Winter League", join(data, "out.json"));
  expect((await office().json("import", join(data, "out.json"))).members).toHaveLength(3);
});

test("the frozen campaign of version 1 opens as it stood, and works out the same again", async () => {
  const { json } = office();
  expect((await json("import", sample("campaign-1.json"))).standings.rows).toEqual(SAMPLE_STANDINGS);
  const redone = await json("correct", "Winter League", "1", "--note", "Checked");
  expect(redone.standings.rows).toEqual(SAMPLE_STANDINGS);
});

test("the frozen database of version 2 has its campaign and its saved warband", async () => {
  const { json, data } = office();
  copyFileSync(sample("database-2.db"), join(data, DATABASE_FILE));
  expect((await json("show", "Winter League")).standings.rows).toEqual(SAMPLE_STANDINGS);
  expect((await json("create", "brikwars", "Spring", "Red Hand")).members).toMatchObject([{ worth: 65 }]);
});

test("roster prices a force of any game that has prices, and exits with 1 if it is not legal", async () => {
  const roster = async (...args) => {
    const { code, out } = await houserules("roster", ...args, "--json");
    return { code, ...JSON.parse(out) };
  };
  expect(await roster(sample("warband-1.yaml"))).toMatchObject({
    code: 0,
    legal: true,
    cost: 65,
    problems: [],
  });
  expect(await roster(sample("warband-1.yaml"), "--budget", "64")).toMatchObject({ code: 1, legal: false });
  expect((await roster(sample("warband-1.yaml"), "--set", "magic-items=off")).problems).toHaveLength(1);
  const force = join(scratchFolder(), "force.yaml");
  writeFileSync(force, readFileSync("content/heroclix/forces/night-patrol.yaml", "utf8"));
  expect(await houserules("roster", force)).toMatchObject({ code: 2, err: expect.stringContaining("game:") });
  expect(await roster("content/heroclix/forces/night-patrol.yaml", "--budget", "10")).toMatchObject({
    code: 1,
    problems: [expect.stringContaining("over the build total of 10")],
  });
});

test("the ready warbands are legal, and they and random ones come back the same from YAML", () => {
  const ready = library.forces().map(({ id }) => library.shelf.read("forces", id, library.stock.forces));
  const random = [1, 2, 3, 4, 5].map((seed) =>
    randomWarband(stream(seed, "warband"), choices, { entries: 6 }),
  );
  for (const warband of [...ready, ...random]) {
    expect(game.appraise(warband, choices).problems).toEqual([]);
    expect(readForce(library, parseYaml(documentText(library, "forces", warband), "out.yaml"))).toEqual(
      warband,
    );
  }
});

test("a season of bots' battles keeps its warbands legal, and striking a battle and restoring it loses nothing", () => {
  const random = stream(1, "season");
  const ledger = Ledger.start(game, "Season", choices);
  const steps = stepSchema(library);
  const add = (step) => ledger.add({ step: steps.parse(step) }, { random }, "");
  for (const name of ["Red", "Blue", "Green"])
    add({ type: "join", force: randomWarband(random, choices, { name }) });

  for (let round = 0; round < 4; round++) {
    const seated = ledger.state().members.filter((_, at) => round % 4 !== at);
    const forces = seated.map((member) => game.campaign.force(member, choices));
    const { position } = Match.start(game, library.scenarioFor("three-chests", forces), choices);
    playOut(
      position,
      forces.map(() => BOTS.greedy),
      round,
    );
    add(
      game.campaign.result(
        position.table,
        seated.map(({ name }) => name),
      ),
    );
    const fell = position.table.state.units.filter(({ status }) => status === "out").length;
    expect(ledger.record.entries.at(-1).step.sides.flatMap(({ fallen }) => fallen)).toHaveLength(fell);

    for (const { name: warband, fighters } of ledger.state().members) {
      add({ type: "recruit", warband, unit: { name: "Recruit", gear: ["short-ranged"] } });
      for (const { unit } of fighters) {
        try {
          add({ type: "level", warband, unit: unit.name, stat: pickOne(random, STATS) });
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }
    }
  }

  const { members } = ledger.state();
  expect(members.map(({ won, drawn, lost }) => won + drawn + lost)).toEqual([3, 3, 3]);
  expect(members.flatMap(({ fighters }) => fighters).some(({ kills }) => kills > 0)).toBe(true);
  for (const member of members) {
    const { units } = game.campaign.force(member, choices);
    expect([units.length, problemsAmong(veteranFindingsIn({ units, rules: choices }))]).toEqual([
      fit(member).length,
      [],
    ]);
  }
  expect(ledger.correct(4, { struck: true }, random, "")).not.toEqual([]);
  ledger.correct(4, { struck: false }, random, "");
  expect(ledger.state().members).toEqual(members);
});

test("a guest in a seat that the scenario lacks takes one of the scenario's own warbands", () => {
  const { seats } = library.scenarioFor("trouble-at-the-mill", [null, "ninth-orbital", null]);
  expect(seats.map(({ force }) => force.name)).toEqual([
    seats[0].force.name,
    "Ninth Orbital",
    seats[0].force.name,
  ]);
});
