import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { searchWays, stepsOf } from "../../../src/boards/square/costs.ts";
import { parseSquare, squareName } from "../../../src/boards/square/squares.ts";
import { previewPrompt } from "../../../src/engine/play/prompt-view.ts";
import { seededDice, stream } from "../../../src/engine/random.ts";
import { checkpointWithin, stateAfter } from "../../../src/engine/record/history.ts";
import { Match } from "../../../src/engine/record/match.ts";
import { plainText } from "../../../src/engine/sentence.ts";
import { SHIPPED } from "../../../src/formats/libraries.ts";
import { Library } from "../../../src/formats/library.ts";
import { readSavedGame } from "../../../src/formats/saves/saved-file.ts";
import { distancesTo, UNREACHABLE } from "../../../src/games/dungeons/base/distances.ts";
import { dungeonFrom } from "../../../src/games/dungeons/files/dungeon-file.ts";
import { dungeons as game } from "../../../src/games/dungeons/game.ts";
import { boardFor, isFloor, STRAIGHT, tileAt } from "../../../src/games/dungeons/layout/dungeon.ts";
import { generatePlan } from "../../../src/games/dungeons/layout/generator.ts";
import { drawPlan, latticeFor } from "../../../src/games/dungeons/layout/plan.ts";
import { ABILITY_IDS } from "../../../src/games/dungeons/terms/abilities.ts";
import { bundle } from "../../support/bundle.ts";

const library = await SHIPPED.open("dungeons");
const shelved = (kind) =>
  library.shelf.ids(kind).map((id) => library.shelf.read(kind, id, library.stock[kind]));
const sample = (name) => join(import.meta.dirname, "..", "..", "samples", name);

function cutOff(dungeon) {
  const board = boardFor(dungeon);
  const distances = distancesTo({ state: { dungeon } }, dungeon.openings[0]);
  const floor = board.tiles.flatMap(({ squares }) => squares).filter((square) => isFloor(board, square));
  return floor.filter((square) => distances(square) === UNREACHABLE).map(squareName);
}

/** Counted on the drawn squares, apart from the generator's own idea of what joins. */
function joinsIn(dungeon) {
  const board = boardFor(dungeon);
  const pairs = board.tiles.flatMap(({ index, squares }) =>
    squares.flatMap((square) =>
      STRAIGHT.flatMap((step) =>
        tileAt(board, square + step)?.index > index ? `${index}-${tileAt(board, square + step).index}` : [],
      ),
    ),
  );
  return new Set(pairs).size;
}

describe("the shipped content", () => {
  test("has 12 Heroes and 24 Spawn, who between them use every ability", () => {
    const figures = shelved("figures");
    const count = (kind) => figures.filter((figure) => figure.kind === kind).length;
    expect([count("hero"), count("spawn"), shelved("chests").length]).toEqual([12, 24, 12]);
    const used = new Set(figures.flatMap(({ dial }) => dial.flat().map(({ power }) => power)));
    expect(ABILITY_IDS.filter((id) => !used.has(id))).toEqual([]);
    expect(figures.flatMap(({ tags }) => tags)).toEqual(expect.arrayContaining(["Zombie", "Skeleton"]));
  });

  test("has three dungeons, each with four entrances and no square cut off", () => {
    const dungeons = shelved("dungeons").map(dungeonFrom);
    expect(dungeons.map(({ openings }) => openings.length)).toEqual([4, 4, 4]);
    expect(dungeons.flatMap(cutOff)).toEqual([]);
  });
});

describe("the generator", () => {
  const generate = (seed, tiles = 11, entrances = 2) => {
    const lattice = latticeFor(tiles - entrances);
    return drawPlan(generatePlan(stream(seed, "dungeon"), lattice, tiles, entrances), lattice);
  };

  test.each([
    [9, 2],
    [11, 2],
    [12, 3],
    [20, 4],
    [40, 5],
  ])("lays %i connected tiles with %i entrances, hallways and a loop", (tiles, entrances) => {
    for (let seed = 0; seed < (tiles > 12 ? 3 : 25); seed++) {
      const dungeon = generate(seed, tiles, entrances);
      expect([dungeon.tiles.length, dungeon.openings.length], `seed ${seed}`).toEqual([tiles, entrances]);
      expect(dungeon.tiles.filter(({ kind }) => kind === "hallway").length).toBeGreaterThan(entrances);
      expect(cutOff(dungeon), `seed ${seed}`).toEqual([]);
      expect(joinsIn(dungeon), `seed ${seed}`).toBeGreaterThanOrEqual(tiles);
    }
  });

  test("gives the same dungeon for a seed, and another for another", () => {
    expect(generate(7)).toEqual(generate(7));
    expect(generate(7).terrain).not.toEqual(generate(8).terrain);
  });
});

test("the cheapest way goes round what is dear", () => {
  const prices = { A1: 1, B1: 9, C1: 1, A2: 1, B2: 1, C2: 1 };
  const ways = {};
  searchWays({ square: parseSquare("A1"), cost: 0, from: null }, 8, {
    exits: () => 0b1111,
    price: (_from, to) => prices[squareName(to)] ?? 0,
    arrive(way) {
      ways[squareName(way.square)] = stepsOf(way).map(({ square }) => squareName(square));
      return "go-on";
    },
  });
  expect(ways.C1).toEqual(["A1", "A2", "B2", "C2", "C1"]);
  expect(ways.B1).toBeUndefined();
});

test("changing a token's colour or a chest's treasure changes nothing that a player is sent", () => {
  const sent = (colour, treasure) => {
    const setup = structuredClone(library.scenario("the-millers-cellar"));
    setup.tokens[0].colour = colour;
    setup.chests[0].treasure = treasure;
    const match = Match.start(game, setup, library.rules().choices);
    match.advance(seededDice(1));
    const { position, record } = match;
    const events = record.entries
      .flatMap((entry) => entry.events ?? [])
      .map((event) => game.secrets.event(event, 0));
    return JSON.stringify([
      game.secrets.setup(setup, 0),
      position.viewFor(0),
      previewPrompt(position, 0),
      events,
    ]);
  };
  expect(sent("red", 2)).toBe(sent("yellow", 6));
});

test("alone, a greedy team gets gold out of 30 to 80 of 100 delves", async ({ annotate }) => {
  const file = bundle(`export * from "./src/bots/bots.ts"; export * from "./src/bots/play-out.ts";
    export * from "./src/engine/play/position.ts"; export * from "./src/engine/rulebook.ts"; export * from "./src/games/dungeons/game.ts";`);
  const { BOTS, playOut, Position, Rulebook, dungeons } = createRequire(import.meta.url)(file);
  const content = dungeons.prepare(library.scenario("into-the-warrens"));
  const box = { game: dungeons, content, rules: new Rulebook(dungeons.rules, library.rules().choices) };
  const wins = Array.from({ length: 100 }, (_, seed) => seed).filter((seed) => {
    const position = new Position(box, dungeons.start(content), { trail: true });
    playOut(position, [BOTS.greedy], seed);
    return position.table.state.teams[0].score > 0;
  });
  await annotate(`Gold came out of ${wins.length}.`);
  expect(wins.length).toBeGreaterThanOrEqual(30);
  expect(wins.length).toBeLessThanOrEqual(80);
}, 0);

/** The files in test/samples are frozen: when a format changes, add a sample, and keep these readable. */
describe("version 1", () => {
  test("of a figure, a force, a chest, a dungeon, the tables and a scenario", () => {
    const { cards, chests, scenario } = game.prepare(new Library(game, sample("dungeons-1")).scenario());
    expect(cards.map(({ id, level }) => [id, level])).toEqual([
      ["wren-quickfinger", 2],
      ["vault-drake", null],
    ]);
    expect(chests[0].traps[0]).toMatchObject({ disarm: 7, attack: { type: "H", value: 10, damage: 2 } });
    expect(scenario.dungeon["iron-doors"]).toEqual(["O8|P8"]);
    expect(scenario.tables.tokens.red.at(-1).cap).toBe(130);
  });

  test("of a saved game can be read, and resumed", async () => {
    const { record, log } = await readSavedGame(sample("dungeons-saved-game-1.json"), SHIPPED);
    expect(stateAfter(record).teams[0].score).toBe(550);
    expect(log.map(({ sentence }) => plainText(sentence)).join("\n")).toContain(
      "opens the Oak Coffer: Tax money",
    );

    const count = record.entries.findLastIndex(({ cause }) => cause.key === "loot");
    const entries = record.entries.slice(0, count);
    const match = new Match(game, { ...record, entries, checkpoint: checkpointWithin(record, count) });
    expect(match.record.entries).toHaveLength(count);
    expect(match.position.answer(0, "loot")).toBe(true);
  });
});
