/** Squares and edges written as shortly as a person would: the reverse of `parseArea` and `parseEdges`. */
import { type Edge, edgeName, rectangle, type Square, STRIDE, sidesOf, squareName } from "./squares.ts";

export function areaName(from: Square, to: Square): string {
  return from === to ? squareName(from) : `${squareName(from)}:${squareName(to)}`;
}

/** Rectangles that cover just these squares, and do not overlap. */
export function areasCovering(squares: Iterable<Square>): string[] {
  const left = new Set([...squares].sort((a, b) => a - b));
  const areas: string[] = [];
  for (const from of left) {
    let end = from;
    while (left.has(end + 1)) end++;
    const row = rectangle(from, end);
    let down = 0;
    while (row.every((square) => left.has(square + down + STRIDE))) down += STRIDE;
    for (const square of rectangle(from, end + down)) left.delete(square);
    areas.push(areaName(from, end + down));
  }
  return areas;
}

/** Straight runs that cover just these edges. */
export function runsCovering(edges: Iterable<Edge>): string[] {
  const left = new Set([...edges].sort((a, b) => a - b));
  const runs: string[] = [];
  for (const first of left) {
    const [from, beyond] = sidesOf(first);
    const isEast = beyond - from === 1;
    const step = 2 * (isEast ? STRIDE : 1);
    let last = first;
    while (left.delete(last + step)) last += step;
    runs.push(
      last === first ? edgeName(first) : `${areaName(from, sidesOf(last)[0])} ${isEast ? "east" : "south"}`,
    );
  }
  return runs;
}
