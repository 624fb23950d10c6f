import fc from "fast-check";
import { expect, test } from "vitest";
import {
  columnOf,
  distance,
  edgeBetween,
  edgeName,
  LONGEST_SIDE,
  parseArea,
  parseEdges,
  parseSquare,
  rowOf,
  sidesOf,
  squareAt,
  squareName,
} from "../../../src/boards/square/squares.ts";

const SEEDED = { seed: 1, numRuns: 500 };
const side = fc.integer({ min: 1, max: LONGEST_SIDE });
const inner = fc.integer({ min: 1, max: LONGEST_SIDE - 1 });

test.each([
  ["A1", 1, 1],
  ["Z9", 26, 9],
  ["AA10", 27, 10],
  ["AZ1", 52, 1],
  ["BA1", 53, 1],
  ["GR200", 200, 200],
])("%s is column %i, row %i", (name, column, row) => {
  expect(squareName(squareAt(column, row))).toBe(name);
  expect(parseSquare(name)).toBe(squareAt(column, row));
});

test("a square's name reads back as that square, in either case", () => {
  const property = fc.property(side, side, (column, row) => {
    const read = parseSquare(` ${squareName(squareAt(column, row)).toLowerCase()} `);
    expect([columnOf(read), rowOf(read)]).toEqual([column, row]);
  });
  fc.assert(property, SEEDED);
});

test.each(["", "A", "4", "A0", "4C", "C-4", "C4.5", "GS1", "A201"])("%j is not a square", (name) => {
  expect(parseSquare(name)).toBeUndefined();
});

test("an edge is the same from either side, and its name reads back", () => {
  const property = fc.property(inner, inner, fc.boolean(), (column, row, east) => {
    const sides = [squareAt(column, row), east ? squareAt(column + 1, row) : squareAt(column, row + 1)];
    const edge = edgeBetween(sides[0], sides[1]);
    expect(edgeBetween(sides[1], sides[0])).toBe(edge);
    expect(sidesOf(edge)).toEqual(sides);
    expect(parseEdges(edgeName(edge))).toEqual([edge]);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ["B2:B3 east", ["B2|C2", "B3|C3"]],
  ["B2 west", ["A2|B2"]],
  ["B2:C2 north", ["B1|B2", "C1|C2"]],
  ["b2 South", ["B2|B3"]],
  ["C2 | B2", ["B2|C2"]],
  ["B2|C3", undefined],
  ["B2|B2", undefined],
  ["B2|C2|D2", undefined],
  ["B2 up", undefined],
])("the edges of %s", (written, edges) => {
  expect(parseEdges(written)?.map(edgeName)).toEqual(edges);
});

test("an area may be given by either pair of corners", () => {
  for (const written of ["B2:C3", "C3:B2", "C2-B3"])
    expect(parseArea(written).map(squareName)).toEqual(["B2", "C2", "B3", "C3"]);
  expect(parseArea("B2:C3:D4")).toBeUndefined();
});

test("distance is the number of a king's moves", () => {
  const property = fc.property(side, side, side, side, (x1, y1, x2, y2) => {
    let moves = 0;
    for (let [x, y] = [x1, y1]; x !== x2 || y !== y2; moves++) {
      x += Math.sign(x2 - x);
      y += Math.sign(y2 - y);
    }
    expect(distance(squareAt(x1, y1), squareAt(x2, y2))).toBe(moves);
  });
  fc.assert(property, SEEDED);
});
