import fc from "fast-check";
import { expect, test } from "vitest";
import { advance, canStop, costOf } from "../../src/boards/open/field.ts";
import { parsePoint, turned } from "../../src/boards/open/geometry.ts";
import { lengthOf, pointAlong, Routes } from "../../src/boards/open/routes.ts";
import { shapeOf } from "../../src/boards/open/shapes.ts";
import { canSee, sightLines } from "../../src/boards/open/sight.ts";
import { wayRound } from "../../src/boards/open/way-round.ts";

const at = (x, y, radius = 0.5) => ({ x, y, radius });
const box = (x, y, width, height) =>
  shapeOf([at(x, y), at(x + width, y), at(x + width, y + height), at(x, y + height)]);
const field = (terrain) => ({ width: 30, height: 30, tall: [], low: [], slow: [], ...terrain });
const around = (terrain, blockers = []) => ({
  field: field(terrain),
  radius: 0.5,
  blockers,
  occupied: blockers,
});

test("the hours of the clock agree with trigonometry", () => {
  for (let hours = -12; hours <= 12; hours++) {
    const { x, y } = turned({ x: 1, y: 0 }, hours);
    expect(x).toBeCloseTo(Math.cos((hours * Math.PI) / 6), 12);
    expect(y).toBeCloseTo(Math.sin((hours * Math.PI) / 6), 12);
  }
});

test("a point is read to hundredths, and nothing else is a point", () => {
  expect(parsePoint("3.456,7")).toEqual({ x: 3.46, y: 7 });
  expect(["-1,2", "1", "1,2,3", "1e3,2", "NaN,0", ""].map(parsePoint).filter(Boolean)).toEqual([]);
});

test("slow ground costs double, even where two patches overlap", () => {
  expect(costOf(field({ slow: [box(2, 0, 3, 9)] }), at(1, 1), at(9, 1))).toBeCloseTo(11);
  expect(costOf(field({ slow: [box(0, 0, 9, 9), box(0, 0, 8, 8)] }), at(1, 1), at(5, 1))).toBeCloseTo(8);
});

test("a route goes round a wall by its corners, and round slow ground when that is cheaper", () => {
  const path = new Routes(around({ tall: [box(10, 7, 1, 6)] }), at(5.5, 10), 20).to(at(15.5, 10));
  // Out to a corner 4 along and 3.5 across, 2 past the wall, and back.
  expect(path.cost).toBeCloseTo(2 * Math.hypot(4, 3.5) + 2, 0);
  expect(new Routes(around({ tall: [box(10, 7, 1, 6)] }), at(5.5, 10), 12).to(at(15.5, 10))).toBeUndefined();
  expect(new Routes(around({ slow: [box(6, 9.5, 8, 1)] }), at(5, 10), 20).to(at(15, 10)).cost).toBeLessThan(
    10.5,
  );
});

test("the way round a long wall is found from far off", () => {
  const points = wayRound(field({ tall: [box(10, 0, 1, 20), box(15, 10, 1, 20)] }), at(2, 2), at(28, 28));
  expect(points.slice(1, -1).map(({ x, y }) => [Math.floor(x), Math.floor(y)])).toEqual([
    [9, 20],
    [11, 20],
    [14, 9],
    [16, 9],
  ]);
});

test("no route or straight run ever brings a base into a wall or an enemy", () => {
  const inches = fc.integer({ min: 50, max: 2950 }).map((hundredths) => hundredths / 100);
  const point = fc.record({ x: inches, y: inches });
  const ground = around({ tall: [box(10, 7, 1, 12), box(16, 14, 8, 0.2)] }, [at(14, 10), at(20, 20, 2)]);
  const clearance = ({ x, y }) =>
    Math.min(
      Math.hypot(Math.max(10 - x, 0, x - 11), Math.max(7 - y, 0, y - 19)),
      Math.hypot(Math.max(16 - x, 0, x - 24), Math.max(14 - y, 0, y - 14.2)),
      Math.hypot(x - 14, y - 10) - 0.5,
      Math.hypot(x - 20, y - 20) - 2,
    );
  const property = fc.property(point, point, fc.nat(11), (from, to, hours) => {
    fc.pre(canStop(ground, from) && canStop(ground, to));
    const stop = advance(ground, from, turned({ x: 1, y: 0 }, hours), 15) ?? from;
    for (const points of [new Routes(ground, from, 80).to(to).points, [from, stop]]) {
      for (let along = 0; along <= lengthOf(points); along += 0.1) {
        if (clearance(pointAlong(points, along)) < 0.47) return false;
      }
    }
    return true;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("three lines say what hides a target", () => {
  const terrain = field({ tall: [box(8, 5.2, 1, 3)] });
  const meets = (bases) => sightLines(terrain, bases, at(1, 5), at(10, 5)).map((line) => line.meets);
  expect(meets([])).toEqual([null, null, "tall"]);
  expect(meets([at(7, 4.3)])).toEqual([null, "base", "tall"]);
  expect(canSee(terrain, at(1, 5), at(10, 5))).toBe(true);
  expect(canSee(terrain, at(1, 7), at(10, 7))).toBe(false);
});
