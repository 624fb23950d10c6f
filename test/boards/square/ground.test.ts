import fc from "fast-check";
import { expect, test } from "vitest";
import {
  alteredGrid,
  Barrier,
  buildGrid,
  isPlainStep,
  squaresOn,
  Terrain,
} from "../../../src/boards/square/grid.ts";
import { Ground } from "../../../src/boards/square/ground.ts";
import { Rating, rateCrossing } from "../../../src/boards/square/lines.ts";
import { Marks } from "../../../src/boards/square/marks.ts";
import {
  DIRECTIONS,
  edgeBetween,
  parseSquare,
  STRIDE,
  squareAt,
} from "../../../src/boards/square/squares.ts";

const SIDE = 5;
const rowsOf = (symbols: string) =>
  fc.array(fc.string({ unit: fc.constantFrom(...symbols), minLength: SIDE, maxLength: SIDE }), {
    minLength: SIDE,
    maxLength: SIDE,
  });
const square = fc
  .tuple(fc.integer({ min: 1, max: SIDE }), fc.integer({ min: 1, max: SIDE }))
  .map(([column, row]) => squareAt(column, row));
const edge = fc
  .tuple(square, fc.constantFrom(1, STRIDE))
  .map(([from, step]) => edgeBetween(from, from + step));

test("a plain step is one that the rules would rate clear, however the map has been altered", () => {
  let plainSteps = 0;
  fc.assert(
    fc.property(
      rowsOf("......%~#"),
      rowsOf("1111112"),
      fc.array(fc.tuple(square, fc.constantFrom(Terrain.hindering, Terrain.blocking, Terrain.clear)), {
        maxLength: 2,
      }),
      fc.array(fc.tuple(edge, fc.constantFrom(Barrier.wall, Barrier.none)), { maxLength: 2 }),
      (terrain, elevation, squares, edges) => {
        const printed = buildGrid({ terrain, elevation, indoor: [], walls: ["B2|C2", "D3|D4"], stairs: [] });
        const grid = alteredGrid(printed, squares, edges);
        const ground = new Ground(grid);
        const steps = squaresOn(grid).flatMap((from) => DIRECTIONS.map((step) => [from, from + step]));
        const plain = steps.filter(([from, to]) => isPlainStep(grid, from, to));
        plainSteps += plain.length;
        return plain.every(
          ([from, to]) =>
            ground.entry(from, to) === Rating.clear && rateCrossing(from, to, ground) === Rating.clear,
        );
      },
    ),
    { seed: 1, numRuns: 200 },
  );
  expect(plainSteps).toBeGreaterThan(1000);
});

test("a mark beyond the edge of the map lands on no square of it", () => {
  const grid = buildGrid({ terrain: ["...", "..."], indoor: [], walls: [], stairs: [] });
  const marks = new Marks(grid);
  marks.add(parseSquare("F1"), 1);
  marks.add(parseSquare("B2"), 2);
  expect(squaresOn(grid).filter((each) => marks.has(each, 1 | 2))).toEqual([parseSquare("B2")]);
});
