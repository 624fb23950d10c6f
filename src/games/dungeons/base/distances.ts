/** How far everything is from a square, by the ground and the doors alone. */
import { searchWays } from "../../../boards/square/costs.ts";
import type { Square } from "../../../boards/square/squares.ts";
import { type Board, type Door, Ground, isFloor, STRAIGHT } from "../layout/dungeon.ts";
import { boardOf } from "../model/map.ts";
import type { Scene } from "../model/state.ts";

export const UNREACHABLE = 9999;

/** In speed points, from any square to the goal. */
export type Distances = (square: Square) => number;

const MOST_KEPT = 400;
const kept = new WeakMap<Board, Map<Square, Distances>>();

function measure(board: Board, goal: Square): Distances {
  const costs = new Uint16Array(board.ground.length);
  searchWays({ square: goal, cost: 0, from: null }, UNREACHABLE - 1, {
    exits: (from) => board.links[from] as number,
    // Measured outwards, so the square paid for is the one nearer the goal.
    price(from, to, direction) {
      if (!isFloor(board, to)) return 0;
      const ground = board.ground[from];
      const terrain = ground === Ground.water ? 3 : ground === Ground.hindering ? 2 : 1;
      return terrain + (direction < STRAIGHT.length ? 0 : 1);
    },
    arrive({ square, cost }) {
      costs[square] = cost + 1;
      return "go-on";
    },
  });
  return (square) => (costs[square] || UNREACHABLE + 1) - 1;
}

export function distancesTo(scene: Scene, goal: Square): Distances {
  const board = boardOf(scene);
  let known = kept.get(board);
  if (!known || known.size > MOST_KEPT) {
    known = new Map();
    kept.set(board, known);
  }
  let distances = known.get(goal);
  if (!distances) {
    distances = measure(board, goal);
    known.set(goal, distances);
  }
  return distances;
}

/** To whichever of these is nearest. */
export function distancesToAny(scene: Scene, goals: readonly Square[]): Distances {
  const each = goals.map((goal) => distancesTo(scene, goal));
  return (square) => each.reduce((least, distances) => Math.min(least, distances(square)), UNREACHABLE);
}

/** Going through this door, from the square beside it, is on a shortest way to the goal. */
export function leadsOn(door: Door, from: Square, distances: Distances): boolean {
  return door.sides.some((side) => distances(side) < distances(from));
}
