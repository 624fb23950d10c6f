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
  const { all } = reach;
  let lastStart = 0;
  for (const { steps } of starts) lastStart = Math.max(lastStart, steps);
  try {
    // The routes of each length lie together in `all`, and those from `next` on have yet to be extended.
    for (let steps = 0, next = 0; steps <= limit && (steps <= lastStart || next < all.length); steps++) {
      const shorter = all.length;
      if (steps <= lastStart) for (const start of starts) if (start.steps === steps) arrive(reach, start);
      for (; next < shorter; next++) extend(reach, all[next] as Route, step);
    }
  } finally {
    for (const { square } of reach.shortest) arrivals[square] = Step.barred;
  }
  return reach;
}

function arrive(reach: Reach, route: Route): void {
  const before = arrivals[route.square] as Step;
  const now = route.goesOn ? Step.goesOn : Step.stops;
  if (now <= before) return;
  arrivals[route.square] = now;
  if (before === Step.barred) reach.shortest.push(route);
  reach.all.push(route);
}

function extend(reach: Reach, from: Route, step: (from: Square, to: Square) => Step): void {
  if (!from.goesOn) return;
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    const square = from.square + (DIRECTIONS[direction] as number);
    const before = arrivals[square] as Step;
    if (before === Step.goesOn) continue;
    const result = step(from.square, square);
    if (result > before)
      arrive(reach, { square, steps: from.steps + 1, from, goesOn: result === Step.goesOn });
  }
}

/** Every square of a route, from its start. */
export function pathOf(route: Route): Square[] {
  const path: Square[] = [];
  for (let at: Route | null = route; at; at = at.from) path.push(at.square);
  return path.reverse();
}
