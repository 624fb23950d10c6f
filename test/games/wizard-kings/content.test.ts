import { describe, expect, test } from "vitest";
import { distancesFrom } from "../../../src/boards/hex/reach.ts";
import { InputError } from "../../../src/engine/errors.ts";
import { sum } from "../../../src/engine/lists.ts";
import { tableOn } from "../../../src/engine/play/position.ts";
import { Rulebook } from "../../../src/engine/rulebook.ts";
import { readData } from "../../../src/formats/reading/read.ts";
import { joinMaps } from "../../../src/games/wizard-kings/content/board.ts";
import { portAt } from "../../../src/games/wizard-kings/model/land.ts";
import { game, library, scenario } from "./tables.ts";

const maps = library.shelf.ids("maps").map((id) => library.shelf.read("maps", id, library.stock.maps));

function citiesOffTheRoad({ grid, cities, roads }) {
  const distances = distancesFrom(grid, [cities[0].hex], ({ side }) => roads[side]);
  return cities.filter(({ hex }) => distances[hex] === Number.POSITIVE_INFINITY).map(({ name }) => name);
}

test.each(maps)("$name has 10 GP of cities worth 1 to 3, linked by road, and a port", (map) => {
  const board = joinMaps([[{ map, turned: false }]]);
  const values = board.cities.map(({ value }) => value);
  const land = { content: { board }, state: { repainted: { hexes: {}, sides: {} } } };
  expect([values.reduce((a, b) => a + b), Math.max(...values)]).toEqual([10, 3]);
  expect(citiesOffTheRoad(board)).toEqual([]);
  expect(board.cities.some(({ hex }) => portAt(land, hex))).toBe(true);
});

test("the roads of any two maps join, side by side or with the upper one turned", () => {
  expect(maps).toHaveLength(4);
  for (const one of maps) {
    for (const map of maps) {
      const other = { map, turned: false };
      expect(citiesOffTheRoad(joinMaps([[{ map: one, turned: false }, other]]))).toEqual([]);
      expect(citiesOffTheRoad(joinMaps([[{ map: one, turned: true }], [other]]))).toEqual([]);
    }
  }
});

test("every army can take either seat of every scenario", () => {
  for (const { id } of library.scenarios()) {
    for (const force of library.forces()) {
      expect(library.scenario(id, [force.id, force.id]).seats[1].force.name).toBe(force.name);
    }
  }
});

describe("a mistake in a file is named", () => {
  const troop = { name: "Foot", rating: "C1", move: 2, cost: 1, steps: 4 };
  const army = (more) => () => readData({ name: "Mine", blocks: [troop], ...more }, library.stock.forces);
  const map = (more) => () => readData({ hexes: ". .\n. ~", ...more }, library.stock.maps);
  const table =
    (seat, maps = [[{ map: { hexes: ". ." } }]]) =>
    () =>
      scenario({
        maps,
        seats: [
          { force: "orcs", ...seat },
          { force: "elves", blocks: { B1: "Glader(1)" } },
        ],
      });

  test.each([
    [army({ blocks: [{ ...troop, rating: "D7" }] }), "such as B2"],
    [army({ blocks: [troop, troop] }), '"Foot" twice'],
    [army({ blocks: [troop, { ...troop, name: "Keep", role: "castle" }] }), "move must be 0"],
    [army({ spells: [{ name: "Rise", effect: "summon", block: "Fot", steps: 1 }] }), 'Did you mean "foot"'],
    [army({ includes: ["kaos"] }), 'Did you mean "chaos"'],
    [map({ hexes: ". .\n." }), "Row 2 has 1 hexes"],
    [map({ hexes: ". x" }), '"x" is not a terrain'],
    [map({ hexes: ".".repeat(41) }), "at most 40"],
    [map({ cities: [{ at: "B2", value: 1 }] }), "under water"],
    [map({ cities: [{ at: "C9", value: 1 }] }), "A1 to B2"],
    [map({ sides: { river: "A1-B2" } }), "not next to each other"],
    [table({ blocks: { A1: "Ork(2)" } }), 'Did you mean "orc"'],
    [table({ blocks: { A1: "Orc(5)" } }), "from 1 to 4 steps"],
    [table({ blocks: { A1: "Hero(1), Hero(1)" } }), "only 1 of Hero"],
    [table({ blocks: { B1: "Orc(1)" } }), "another player's"],
    [table({ marks: { captial: "A1" } }), "capital"],
    [table({}, [[{ map: { hexes: ". ." } }, { map: { hexes: "." } }]]), "must be 2 hexes wide"],
    [table({}, [[{ map: { hexes: ". ." }, home: 2 }]]), "Seats run from 0 to 1"],
  ])("%#", (read, message) => {
    expect(read).toThrow(InputError);
    expect(read).toThrow(message);
  });
});

test.each([
  [{ type: "add", seat: 0, kind: "levy", steps: 1, hex: "A8" }, "cannot stop on water"],
  [{ type: "add", seat: 0, kind: "levy", steps: 1, hex: "J4" }, "Another army"],
  [{ type: "add", seat: 0, kind: "knight", steps: 4, hex: "A4" }, "at most 3 steps"],
  [{ type: "add", seat: 5, kind: "levy", steps: 1, hex: "A4" }, "not in the game"],
  [{ type: "steps", seat: 0, block: "levy", steps: 1 }, "have no block"],
  [{ type: "terrain", hex: "C4", terrain: "sea" }, "cannot be flooded"],
  [{ type: "hexside", hex: "A1", toward: "C4", terrain: "river" }, "not next to each other"],
])("the referee is refused %j, and nothing changes", (edit, message) => {
  const content = game.prepare(library.scenario());
  const table = tableOn({ game, content, rules: new Rulebook(game.rules, {}) }, game.start(content));
  expect(() => game.referee.apply(table, edit)).toThrow(message);
  expect(table.state).toEqual(game.start(content));
});

test.each([
  { players: 3, maps: 4, hemmedIn: [1] },
  { players: 4, maps: 4, hemmedIn: [] },
  { players: 5, maps: 6, hemmedIn: [1] },
  { players: 6, maps: 6, hemmedIn: [1, 2] },
  { players: 7, maps: 8, hemmedIn: [1, 2, 4] },
])(
  "$players play War of Kings on $maps maps, each with a realm of 10 GP, and seats $hemmedIn with more gold",
  (table) => {
    const { players, maps, hemmedIn } = table;
    const setup = readData(library.scenario("war-of-kings", [], players), library.stock.scenarios);
    const { board, seats, goal, players: armies } = game.prepare(setup);
    const worth = (seat) => sum(board.cities.filter(({ home }) => home === seat).map(({ value }) => value));
    expect(seats.map(worth)).toEqual(Array(players).fill(10));
    expect([board.terrain.length / 48, worth(null), goal]).toEqual([maps, 0, null]);
    expect(seats.filter((seat) => armies[seat].gold > setup.seats[seat].gold)).toEqual(hemmedIn);
    expect(citiesOffTheRoad(board)).toEqual([]);
  },
);
