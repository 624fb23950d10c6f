import fc from "fast-check";
import { expect, test } from "vitest";
import { explore, pathOf, Step, startAt } from "../../../src/boards/square/paths.ts";
import { distance, rectangle, squareAt } from "../../../src/boards/square/squares.ts";
import { hashText } from "../../../src/engine/random.ts";

const SEEDED = { seed: 1, numRuns: 200 };
const SQUARES = rectangle(squareAt(1, 1), squareAt(7, 6));
const square = fc.constantFrom(...SQUARES);
const limits = fc.integer({ min: 0, max: 8 });

/** Each step has its own verdict, so a square can stop one arrival and not another. */
function maze(seed) {
  const verdicts = [Step.barred, Step.barred, Step.stops, Step.goesOn, Step.goesOn];
  return (from, to) =>
    SQUARES.includes(to)
      ? verdicts[(hashText(`${seed}/${from}/${to}`) >>> 0) % verdicts.length]
      : Step.barred;
}

/** The fewest steps to each square, found by trying every step from everywhere that a walk could be. */
function fewestSteps(starts, limit, step) {
  const fewest = new Map();
  let arrivals = [];
  for (let steps = 0; steps <= limit; steps++) {
    const walking = new Set(arrivals.filter(({ goesOn }) => goesOn).map(({ square }) => square));
    arrivals = [
      ...starts.filter((start) => start.steps === steps),
      ...[...walking].flatMap((from) =>
        SQUARES.filter((to) => distance(from, to) === 1 && step(from, to) !== Step.barred).map((to) => ({
          square: to,
          goesOn: step(from, to) === Step.goesOn,
        })),
      ),
    ];
    for (const { square } of arrivals) if (!fewest.has(square)) fewest.set(square, steps);
  }
  return fewest;
}

function expectFewest(starts, limit, step) {
  const found = explore(starts, limit, step).shortest.map(({ square, steps }) => [square, steps]);
  expect(found.sort()).toEqual([...fewestSteps(starts, limit, step)].sort());
}

test("a search finds each square in reach, by the fewest steps", () => {
  const property = fc.property(square, limits, fc.nat(), (start, limit, seed) =>
    expectFewest([startAt(start)], limit, maze(seed)),
  );
  fc.assert(property, SEEDED);
});

test("a search can carry on from routes of different lengths, some of them stopped", () => {
  const route = fc.record({ square, steps: limits, goesOn: fc.boolean(), from: fc.constant(null) });
  const property = fc.property(fc.array(route, { maxLength: 4 }), limits, fc.nat(), (starts, limit, seed) =>
    expectFewest(starts, limit, maze(seed)),
  );
  fc.assert(property, SEEDED);
});

test("every route can be walked, and stops only on its last step", () => {
  const property = fc.property(square, limits, fc.nat(), (start, limit, seed) => {
    const step = maze(seed);
    for (const route of explore([startAt(start)], limit, step).all) {
      const path = pathOf(route);
      const taken = path.slice(1).map((to, at) => distance(path[at], to) === 1 && step(path[at], to));
      const wanted = Array(route.steps).fill(Step.goesOn);
      expect(path[0]).toBe(start);
      expect(taken).toEqual(route.goesOn ? wanted : wanted.with(-1, Step.stops));
    }
  });
  fc.assert(property, SEEDED);
});

test("a search that breaks down does not spoil the next", () => {
  const [start, step] = [startAt(squareAt(3, 3)), maze(1)];
  const breaking = (from, to) => (from === start.square ? step(from, to) : expect.fail("Broken"));
  expect(() => explore([start], 4, breaking)).toThrow("Broken");
  expectFewest([start], 4, step);
});
