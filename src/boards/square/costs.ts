import { DIRECTIONS, LONGEST_SIDE, type Square, STRIDE } from "./squares.ts";

/** The end of a path whose steps have different prices. It can be followed back through `from`. */
export interface Way {
  square: Square;
  cost: number;
  from: Way | null;
}

export interface Tariff {
  /** A bit for each of DIRECTIONS in which a step may be tried. None may lead off the map. */
  exits(from: Square): number;
  /** What a step costs, a whole number; 0 bars it. */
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
  file(byCost, start);
  try {
    for (let cost = start.cost; cost < byCost.length; cost++) {
      for (const way of byCost[cost] as Way[]) {
        if (lowest[way.square] !== cost + 1) continue;
        const verdict = tariff.arrive(way);
        if (verdict === "finish") return;
        if (verdict === "go-on" && cost < limit) extend(way, limit, tariff, byCost);
      }
    }
  } finally {
    for (const ways of byCost) for (const { square } of ways) lowest[square] = 0;
  }
}

function file(byCost: Way[][], way: Way): void {
  while (byCost.length <= way.cost) byCost.push([]);
  (byCost[way.cost] as Way[]).push(way);
  lowest[way.square] = way.cost + 1;
}

function extend(from: Way, limit: number, tariff: Tariff, byCost: Way[][]): void {
  for (let exits = tariff.exits(from.square), direction = 0; exits !== 0; exits >>= 1, direction++) {
    if (!(exits & 1)) continue;
    const square = from.square + (DIRECTIONS[direction] as number);
    const best = lowest[square] as number;
    if (best !== 0 && best <= from.cost + 2) continue;
    const price = tariff.price(from.square, square, direction);
    const cost = from.cost + price;
    if (price !== 0 && cost <= limit && (best === 0 || best > cost + 1)) file(byCost, { square, cost, from });
  }
}

/** Every step of a way, from its start. */
export function stepsOf(way: Way): Way[] {
  const steps: Way[] = [];
  for (let at: Way | null = way; at; at = at.from) steps.push(at);
  return steps.reverse();
}
