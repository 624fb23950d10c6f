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
 * The squares whose inside the line between two centres crosses, `to` included and `from` not. Where one is
 * diagonal to the one before, the line went exactly through their shared corner.
 */
export function trace(from: Square, to: Square): Square[] {
  const across = columnOf(to) - columnOf(from);
  const down = rowOf(to) - rowOf(from);
  const [columns, rows] = [Math.abs(across), Math.abs(down)];
  const squares: Square[] = [];
  // Compares, in whole numbers, how far along the line the next column and the next row begin.
  let lead = rows - columns;
  for (let square = from; square !== to; squares.push(square)) {
    const tie = lead;
    if (tie <= 0) {
      square += Math.sign(across);
      lead += 2 * rows;
    }
    if (tie >= 0) {
      square += Math.sign(down) * STRIDE;
      lead -= 2 * columns;
    }
  }
  return squares;
}

/** The worst thing on the line between two squares, not counting either of them. */
export function rateLine(from: Square, to: Square, rater: Rater): Rating {
  let rating: Rating = Rating.clear;
  let previous = from;
  for (const square of trace(from, to)) {
    rating = worse(rating, rateCrossing(previous, square, rater));
    if (square !== to) rating = worse(rating, rater.square(square));
    if (rating === Rating.blocked) break;
    previous = square;
  }
  return rating;
}
