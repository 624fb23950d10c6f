import { DIRECTIONS, LONGEST_SIDE, type Square, STRIDE } from "./squares.ts";

/** The end of a path whose steps have different prices. It can be followed back through `from`. */
export interface Way {
  square: Square;
  cost: number;
  from: Way | null;
}

export interface Tariff {
  /** What a step costs, a whole number; 0 bars it. It must bar the way off the map. */
  price(from: Square, to: Square, direction: number): number;
  /** Called once for each square, cheapest first: whether to go on from it, or to end the whole search. */
  arrive(way: Way): "go-on" | "stop" | "finish";
}

/** One more than the lowest cost found for each square. Shared, and wiped after each search, as it is large. */
const lowest = new Uint16Array((LONGEST_SIDE + 2) * STRIDE);

/** Visits the cheapest way to every square that costs at most `limit`. `direction` indexes DIRECTIONS. */
export function searchWays(start: Way, limit: number, tariff: Tariff): void {
  if (start.cost > limit) return;
  const byCost: Way[][] = [];
  byCost[start.cost] = [start];
  lowest[start.square] = start.cost + 1;
  try {
    for (let cost = start.cost; cost < byCost.length; cost++) {
      for (const way of byCost[cost] ?? []) {
        if (lowest[way.square] !== cost + 1) continue;
        const verdict = tariff.arrive(way);
        if (verdict === "finish") return;
        if (verdict === "go-on" && cost < limit) extend(way, limit, tariff, byCost);
      }
    }
  } finally {
    for (const ways of byCost) for (const { square } of ways ?? []) lowest[square] = 0;
  }
}

function extend(from: Way, limit: number, tariff: Tariff, byCost: Way[][]): void {
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    const square = from.square + (DIRECTIONS[direction] as number);
    const best = lowest[square] as number;
    if (best !== 0 && best <= from.cost + 2) continue;
    const price = tariff.price(from.square, square, direction);
    const cost = from.cost + price;
    if (price === 0 || cost > limit || (best !== 0 && best <= cost + 1)) continue;
    lowest[square] = cost + 1;
    const way = { square, cost, from };
    const ways = byCost[cost];
    if (ways) ways.push(way);
    else byCost[cost] = [way];
  }
}

/** Every step of a way, from its start. */
export function stepsOf(way: Way): Way[] {
  const steps: Way[] = [];
  for (let at: Way | null = way; at; at = at.from) steps.push(at);
  return steps.reverse();
}
