import { DIRECTIONS, LONGEST_SIDE, type Square, STRIDE } from "./squares.ts";

export const Step = { barred: 0, stops: 1, goesOn: 2 } as const;
export type Step = (typeof Step)[keyof typeof Step];

/** The end of a path, which can be followed back through `from`. */
export interface Route {
  square: Square;
  steps: number;
  from: Route | null;
  goesOn: boolean;
}

export interface Reach {
  /** The shortest route to each square. */
  shortest: Route[];
  /** Those, and the longer routes that may go on from a square where the shortest has to stop. */
  all: Route[];
}

export function startAt(square: Square): Route {
  return { square, steps: 0, from: null, goesOn: true };
}

/** The best arrival at each square so far. Shared, and wiped after each search, because it is large. */
const arrivals = new Uint8Array((LONGEST_SIDE + 2) * STRIDE);

/** Extends routes a step at a time, to `limit` steps in all. `step` must bar the way off the map. */
export function explore(
  starts: readonly Route[],
  limit: number,
  step: (from: Square, to: Square) => Step,
): Reach {
  const reach: Reach = { shortest: [], all: [] };
  let frontier: Route[] = [];

  function arrive(route: Route): void {
    const before = arrivals[route.square] as Step;
    const now = route.goesOn ? Step.goesOn : Step.stops;
    if (now <= before) return;
    arrivals[route.square] = now;
    if (before === Step.barred) reach.shortest.push(route);
    reach.all.push(route);
    if (route.goesOn) frontier.push(route);
  }

  const lastStart = starts.reduce((most, { steps }) => Math.max(most, steps), 0);
  try {
    for (let steps = 0; steps <= limit && (steps <= lastStart || frontier.length > 0); steps++) {
      const previous = frontier;
      frontier = [];
      for (const start of starts) if (start.steps === steps) arrive(start);
      for (const from of previous) {
        for (const direction of DIRECTIONS) {
          const square = from.square + direction;
          if (arrivals[square] === Step.goesOn) continue;
          const result = step(from.square, square);
          if (result > (arrivals[square] as Step))
            arrive({ square, steps, from, goesOn: result === Step.goesOn });
        }
      }
    }
  } finally {
    for (const { square } of reach.shortest) arrivals[square] = Step.barred;
  }
  return reach;
}

/** Every square of a route, from its start. */
export function pathOf(route: Route): Square[] {
  const path: Square[] = [];
  for (let at: Route | null = route; at; at = at.from) path.push(at.square);
  return path.reverse();
}
