import { columnOf, type Edge, edgeBetween, rowOf, type Square, STRIDE } from "./squares.ts";

/** Ordered, so that the worse of two is the greater. */
export const Rating = { clear: 0, hindered: 1, blocked: 2 } as const;
export type Rating = (typeof Rating)[keyof typeof Rating];

/** What a square or an edge means to one particular move or line. */
export interface Rater {
  square(square: Square): Rating;
  edge(edge: Edge): Rating;
}

export function worse(a: Rating, b: Rating): Rating {
  return Math.max(a, b) as Rating;
}

/**
 * What lies between two neighbouring squares, not counting either. A straight step crosses an edge. A diagonal
 * crosses a corner, which is as good as the better of the two ways round it.
 */
export function rateCrossing(from: Square, to: Square, rater: Rater): Rating {
  const across = columnOf(to) - columnOf(from);
  if (across === 0 || to - from === across) return rater.edge(edgeBetween(from, to));
  const oneWay = rateDetour(from, from + across, to, rater);
  if (oneWay === Rating.clear) return oneWay;
  const otherWay = rateDetour(from, to - across, to, rater);
  return Math.min(oneWay, otherWay) as Rating;
}

function rateDetour(from: Square, side: Square, to: Square, rater: Rater): Rating {
  const walls = worse(rater.edge(edgeBetween(from, side)), rater.edge(edgeBetween(side, to)));
  return worse(rater.square(side), walls);
}

/**
 * The square after `at` on the line between two centres. Where it is diagonal to `at`, the line goes exactly
 * through their shared corner.
 */
export function nextOnLine(from: Square, to: Square, at: Square): Square {
  const across = columnOf(to) - columnOf(from);
  const down = rowOf(to) - rowOf(from);
  // Compares, in whole numbers, how far along the line the next column and the next row begin.
  const nextColumn = (2 * Math.abs(columnOf(at) - columnOf(from)) + 1) * Math.abs(down);
  const nextRow = (2 * Math.abs(rowOf(at) - rowOf(from)) + 1) * Math.abs(across);
  let next = at;
  if (nextColumn <= nextRow) next += across > 0 ? 1 : -1;
  if (nextColumn >= nextRow) next += down > 0 ? STRIDE : -STRIDE;
  return next;
}

/** The squares whose inside the line between two centres crosses, `to` included and `from` not. */
export function trace(from: Square, to: Square): Square[] {
  const squares: Square[] = [];
  for (let square = from; square !== to; squares.push(square)) square = nextOnLine(from, to, square);
  return squares;
}

/** The worst thing on the line between two squares, not counting either of them. */
export function rateLine(from: Square, to: Square, rater: Rater): Rating {
  let rating: Rating = Rating.clear;
  for (let at = from; at !== to && rating !== Rating.blocked; ) {
    const next = nextOnLine(from, to, at);
    rating = worse(rating, rateCrossing(at, next, rater));
    if (next !== to) rating = worse(rating, rater.square(next));
    at = next;
  }
  return rating;
}
