import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { areasCovering, runsCovering } from "../../src/boards/square/notation.ts";
import { parseArea, parseEdges, parseSquare, squareAt } from "../../src/boards/square/squares.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { mapFile } from "../../src/games/wizard-kings/files/map-file.ts";
import * as open from "../../src/web/games/brikwars/map-editing.ts";
import { middleOf } from "../../src/web/games/clix/geometry.ts";
import * as square from "../../src/web/games/clix/map-editing.ts";
import * as shape from "../../src/web/games/clix/map-shape.ts";
import { cutOffRooms } from "../../src/web/games/dungeons/map-editing.ts";
import * as hex from "../../src/web/games/wizard-kings/map-editing.ts";
import { inRow, pointsAlong, stepFrom } from "../../src/web/map-editor/lattice.ts";

const SEEDED = { seed: 1, numRuns: 60 };
const sorted = (numbers) => [...numbers].sort((a, b) => a - b);
const messages = (cutOff) => cutOff.map(({ message }) => message.split(" cannot")[0]);

/** As a pointer would, through these points. */
const drag = (brush, map, trail, isBox = false) =>
  brush.apply(map, pointsAlong(brush.lattice(map), trail), isBox);

describe("squares", () => {
  const MAP = { terrain: ". . . .\n. . . .\n. . . .\n" };
  const at = (...names) => names.map((name) => middleOf(parseSquare(name)));
  /** Where lines cross, counted from the top left. */
  const corners = (...pairs) => pairs.map(([x, y]) => ({ x: x * 48, y: y * 48 }));
  const BARRIERS = ["walls", "doors"];

  test("any squares and edges are written so that they read back the same", () => {
    const squares = fc.uniqueArray(
      fc.tuple(fc.nat(5), fc.nat(5)).map(([x, y]) => squareAt(x + 1, y + 1)),
      { size: "medium" },
    );
    fc.assert(
      fc.property(squares, squares, (some, others) => {
        const edges = [...some.map((each) => each * 2), ...others.map((each) => each * 2 + 1)];
        expect(sorted(areasCovering(some).flatMap(parseArea))).toEqual(sorted(some));
        expect(sorted(runsCovering(edges).flatMap(parseEdges))).toEqual(sorted(edges));
      }),
      SEEDED,
    );
    expect(areasCovering(["B2:D3", "F1"].flatMap(parseArea))).toEqual(["F1", "B2:D3"]);
  });

  test("terrain follows a stroke, however fast, or fills its rectangle", () => {
    const water = square.terrainBrush("~");
    expect(drag(water, MAP, at("A1", "D1", "D2")).terrain).toBe("~ ~ ~ ~\n. . . ~\n. . . .\n");
    expect(drag(water, MAP, at("C3", "B2"), true).terrain).toBe(". . . .\n. ~ ~ .\n. ~ ~ .\n");
  });

  test("a wall turns a corner without sprouting others, takes a door, and is rubbed out", () => {
    const [wall, door] = BARRIERS.map((field) => square.edgeBrush(field, BARRIERS));
    const walled = drag(wall, MAP, corners([0, 2], [2, 2], [2, 0]));
    expect(walled.walls).toEqual(["B1:B2 east", "A2:B2 south"]);
    expect(messages(shape.cutOffGround(walled))).toEqual(["4 squares at A1"]);
    const opened = drag(door, walled, corners([2.1, 0.5]));
    expect(opened).toMatchObject({ walls: ["A2:B2 south", "B2|C2"], doors: ["B1|C1"] });
    expect(shape.cutOffGround(opened)).toEqual([]);
    expect(drag(wall, walled, corners([0, 2], [2, 2], [2, 0]))).toEqual(MAP);
  });

  test("a roof is cut off until it has stairs, and a level map has no elevation", () => {
    const roofed = drag(square.heightBrush(1), MAP, at("C1", "D2"), true);
    expect(roofed.elevation).toBe("1 1 2 2\n1 1 2 2\n1 1 1 1\n");
    expect(messages(shape.cutOffGround(roofed))).toEqual(["4 squares at C1"]);
    const stepped = drag(square.STAIRS_BRUSH, roofed, corners([2, 0.5]));
    expect([stepped.stairs, shape.cutOffGround(stepped)]).toEqual([[["B1", "C1"]], []]);
    expect(drag(square.heightBrush(-1), roofed, at("C1", "D2"), true)).toEqual(MAP);
  });

  test("a starting area that is drawn again keeps its place, and a click removes it", () => {
    const [brush, map] = [square.rectangleBrush("starts"), { ...MAP, starts: ["A1:A2", "D1:D2"] }];
    expect(drag(brush, map, at("B3", "A2")).starts).toEqual(["A2:B3", "D1:D2"]);
    expect(drag(brush, map, at("D2")).starts).toEqual(["A1:A2"]);
  });

  test("shrinking cuts away whatever is left off the map", () => {
    const map = { ...MAP, starts: ["A1:A3", "D1"], walls: ["A1:D1 south", "B1|C1"], stairs: [["C1", "B1"]] };
    expect(shape.withSize(map, [2, 2], { blank: ".", areas: ["starts"], edges: ["walls"] })).toEqual({
      terrain: ". .\n. .\n",
      starts: ["A1:A2"],
      walls: ["A1:B1 south"],
    });
  });

  test("a room is cut off by rock or a crevasse, but not if teleports join it", () => {
    expect(messages(cutOffRooms({ terrain: ". . . # . X ." }))).toEqual(["1 square at E1", "1 square at G1"]);
    expect(cutOffRooms({ terrain: ". . T # T ." })).toEqual([]);
    const dug = drag(
      square.digging(square.rectangleBrush("chambers")),
      { terrain: "###\n###" },
      at("A1", "B2"),
    );
    expect(dug).toEqual({ terrain: ". . #\n. . #\n", chambers: ["A1:B2"] });
  });
});

describe("hexes", () => {
  const MAP = { hexes: ". . .\n . . .\n. . .\n . . .\n" };
  const centre = (column, row) => ({ x: 86.6 * (column + 0.5 + (row % 2) / 2), y: 50 + 75 * row });

  test("a road runs from hex to hex, and the sea washes it and a city away", () => {
    const road = drag(hex.ROAD_BRUSH, MAP, [centre(0, 0), centre(1, 0), centre(1, 1), centre(1, 2)]);
    const town = drag(hex.cityBrush(2), road, [centre(1, 0)]);
    expect(town).toMatchObject({ roads: ["B3 B2 B1 A1"], cities: [{ at: "B1", value: 2 }] });
    expect(drag(hex.hexBrush("sea"), town, [centre(1, 0)])).toEqual({
      hexes: ". ~ .\n . . .\n. . .\n . . .\n",
      roads: ["B3 B2"],
    });
  });

  test("an island is cut off, and so is a city in the mountains that has no road", () => {
    expect(messages(hex.cutOffLand({ hexes: ". . . ~ ." }))).toEqual(["1 hex at E1"]);
    const peaks = { hexes: ". . m m m" };
    expect(hex.cutOffLand(peaks)).toEqual([]);
    const settled = { ...peaks, cities: [{ at: "E1", value: 1 }] };
    expect(messages(hex.cutOffLand(settled))).toEqual(["1 hex at E1"]);
    expect(hex.cutOffLand({ ...settled, roads: ["C1 D1 E1"] })).toEqual([]);
  });

  test("whatever is drawn, and however it is resized, the game can read the map", () => {
    const brushes = [
      ...["sea", "forest"].map(hex.hexBrush),
      ...["river", "mountain"].map(hex.sideBrush),
      hex.ROAD_BRUSH,
      hex.cityBrush(1),
    ];
    const trail = fc.array(fc.record({ x: fc.integer({ min: -50, max: 400 }), y: fc.nat(400) }), {
      minLength: 1,
      maxLength: 3,
    });
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom(...brushes), trail)),
        fc.integer({ min: 2, max: 4 }),
        (strokes, side) => {
          const map = strokes.reduce((drawn, [brush, points]) => drag(brush, drawn, points), MAP);
          for (const each of [map, hex.withSize(map, [side, side])])
            expect(mapFile.safeParse(each).error).toBeUndefined();
        },
      ),
      SEEDED,
    );
  });

  test("the arrow keys reach every hexside, and every edge between squares", () => {
    const WAYS = [
      { x: 1, y: 0 },
      { x: -1, y: 0 },
      { x: 0, y: 1 },
      { x: 0, y: -1 },
    ];
    function reached(lattice) {
      const points = new Map([["", inRow(lattice, { x: 0, y: 0 })]]);
      for (const from of points.values()) {
        for (const to of WAYS.map((way) => inRow(lattice, stepFrom(lattice, from, way, false))))
          points.set(`${to.x},${to.y}`, to);
      }
      return [...points.values()];
    }
    const sides = reached(hex.ROAD_BRUSH.lattice(MAP)).map(
      (point) => hex.sideUnder(hex.gridOf(MAP), point).side,
    );
    // Two in each of four rows, and five between one row and the next.
    expect(new Set(sides).size).toBe(2 * 4 + 5 * 3);
    const edges = reached(square.STAIRS_BRUSH.lattice({ terrain: "...\n..." })).map(square.edgeUnder);
    expect(new Set(edges)).toEqual(new Set(["A1:B2 east", "A1:C1 south"].flatMap(parseEdges)));
  });
});

describe("open tables", () => {
  const TABLE = { width: 20, height: 12 };
  const inches = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
  const wall = open.pieceBrush({ kind: "tall" });

  test("a wall across the table cuts off its smaller side, unless a minifig fits past or it is a door", () => {
    const across = (kind, to) => drag(open.pieceBrush({ kind }), TABLE, inches([5.1, -3], [4.9, to]), true);
    expect(across("tall", 99).terrain).toEqual([{ kind: "tall", box: [5, 0, 0.5, 12] }]);
    const counts = [
      across("tall", 12),
      across("tall", 11.5),
      across("tall", 11),
      across("door", 12),
      across("low", 12),
    ];
    expect(counts.map((table) => open.cutOffGround(table).length)).toEqual([1, 1, 0, 0, 0]);
  });

  test("an outline keeps only its corners, stays on the table as it is moved, and is removed", () => {
    const drawn = drag(wall, TABLE, inches([2, 2], [8, 2], [8, 8]));
    expect(drawn.terrain[0].corners).toEqual([
      [2, 2],
      [8, 2],
      [8, 8],
    ]);
    expect(drag(open.MOVE_BRUSH, drawn, inches([7, 3], [9, 12])).terrain[0].corners).toEqual([
      [4, 6],
      [10, 6],
      [10, 12],
    ]);
    expect(drag(open.ERASE_BRUSH, drawn, inches([2, 8]))).toEqual(drawn);
    expect(drag(open.ERASE_BRUSH, drawn, inches([7, 3]))).toEqual(TABLE);
  });
});

test.each([
  ["heroclix", "maps", shape.cutOffGround],
  ["horrorclix", "maps", shape.cutOffGround],
  ["dungeons", "dungeons", cutOffRooms],
  ["brikwars", "tables", open.cutOffGround],
  ["wizard-kings", "maps", hex.cutOffLand],
])("all of every shipped map of %s can be reached", (id, kind, cutOff) => {
  const { shelf } = SHIPPED.listings().find(({ game }) => game.id === id);
  const found = shelf
    .ids(kind)
    .flatMap((id) => messages(cutOff(shelf.source(kind, id).data)).map((text) => `${id}: ${text}`));
  expect(found).toEqual([]);
});
