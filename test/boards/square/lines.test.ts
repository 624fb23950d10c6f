import fc from "fast-check";
import { expect, test } from "vitest";
import { Rating, rateLine, trace } from "../../../src/boards/square/lines.ts";
import { edgeBetween, parseSquare, squareAt, squareName } from "../../../src/boards/square/squares.ts";
import { hashText } from "../../../src/engine/random.ts";

const SEEDED = { seed: 1, numRuns: 2000 };
const SIDE = 12;
const COORDINATES = Array.from({ length: SIDE }, (_, at) => at + 1);
const CELLS = COORDINATES.flatMap((x) => COORDINATES.map((y) => [x, y]));
const cell = fc.constantFrom(...CELLS);

// The geometry below is exact, and walks nowhere: it asks which side of the line each corner of the grid is on.
// A square's centre is (x, y), and halves are exact in floating point.

function sideOf([ax, ay], [bx, by], [x, y]) {
  return Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
}

function isWithinEnds([ax, ay], [bx, by], [x, y]) {
  return (x - ax) * (x - bx) <= 0 && (y - ay) * (y - by) <= 0;
}

function separates(a, b, corners) {
  const sides = corners.map((corner) => sideOf(a, b, corner));
  return sides.includes(1) && sides.includes(-1);
}

function cellsCrossed(a, b) {
  return CELLS.filter(([x, y]) => {
    const corners = [-0.5, 0.5].flatMap((dx) => [-0.5, 0.5].map((dy) => [x + dx, y + dy]));
    return isWithinEnds(a, b, [x, y]) && separates(a, b, corners);
  });
}

function exactRating(a, b, rater) {
  const square = (at) => rater.square(squareAt(...at));
  const edge = (one, other) => rater.edge(edgeBetween(squareAt(...one), squareAt(...other)));
  const ratings = cellsCrossed(a, b)
    .filter((at) => ![a, b].some((end) => String(end) === String(at)))
    .map(square);
  for (const [x, y] of CELLS) {
    const [here, east, south, beyond] = [
      [x, y],
      [x + 1, y],
      [x, y + 1],
      [x + 1, y + 1],
    ];
    const corner = [x + 0.5, y + 0.5];
    if (isWithinEnds(a, b, [x + 0.5, y]) && separates(a, b, [corner, [x + 0.5, y - 0.5]]))
      ratings.push(edge(here, east));
    if (isWithinEnds(a, b, [x, y + 0.5]) && separates(a, b, [corner, [x - 0.5, y + 0.5]]))
      ratings.push(edge(here, south));
    if (isWithinEnds(a, b, corner) && sideOf(a, b, corner) === 0) {
      const diagonals = [
        [here, beyond],
        [east, south],
      ];
      const [along, beside] = (b[0] - a[0]) * (b[1] - a[1]) > 0 ? diagonals : diagonals.reverse();
      const ways = beside.map((side) => Math.max(square(side), ...along.map((end) => edge(side, end))));
      ratings.push(Math.min(...ways));
    }
  }
  return Math.max(Rating.clear, ...ratings);
}

/** Ground on which about one square in four, and one edge in ten, is in the way. */
function scattered(seed) {
  const draw = (name, bound) => (hashText(`${seed}/${name}`) >>> 0) % bound;
  return {
    square: (square) => [Rating.hindered, Rating.blocked][draw(`square ${square}`, 8)] ?? Rating.clear,
    edge: (edge) => (draw(`edge ${edge}`, 10) === 0 ? Rating.blocked : Rating.clear),
  };
}

test.each([
  ["A1", "A1", []],
  ["A1", "C2", ["B1", "B2", "C2"]],
  ["A1", "D2", ["B1", "C2", "D2"]],
  ["C3", "A1", ["B2", "A1"]],
])("the line from %s to %s", (from, to, crossed) => {
  expect(trace(parseSquare(from), parseSquare(to)).map(squareName)).toEqual(crossed);
});

test("a trace is the squares whose inside the line crosses, nearest first", () => {
  const property = fc.property(cell, cell, (a, b) => {
    const gap = ([x, y]) => Math.hypot(x - a[0], y - a[1]);
    const exact = cellsCrossed(a, b).sort((one, other) => gap(one) - gap(other));
    expect(trace(squareAt(...a), squareAt(...b))).toEqual(exact.slice(1).map((at) => squareAt(...at)));
  });
  fc.assert(property, SEEDED);
});

test("a line is rated by the worst square, edge or corner on it, the same from either end", () => {
  const seen = new Set();
  const property = fc.property(cell, cell, fc.nat(), (a, b, seed) => {
    const rater = scattered(seed);
    const exact = exactRating(a, b, rater);
    seen.add(exact);
    expect(rateLine(squareAt(...a), squareAt(...b), rater)).toBe(exact);
    expect(rateLine(squareAt(...b), squareAt(...a), rater)).toBe(exact);
  });
  fc.assert(property, SEEDED);
  expect(seen).toEqual(new Set(Object.values(Rating)));
});
