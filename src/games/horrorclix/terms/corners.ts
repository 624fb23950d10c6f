import type { Grid } from "../../../boards/square/grid.ts";
import { rectangle, type Square, squareAt } from "../../../boards/square/squares.ts";

/** One in each corner. */
export const AREAS = 4;

/** The side of the starting area in each corner. */
export const CORNER = 3;

/** Clockwise from the top left. */
export function cornersOf({ width, height }: Grid): Square[][] {
  const [right, bottom] = [width - CORNER + 1, height - CORNER + 1];
  const topLefts = [squareAt(1, 1), squareAt(right, 1), squareAt(right, bottom), squareAt(1, bottom)];
  return topLefts.map((at) => rectangle(at, at + squareAt(CORNER - 1, CORNER - 1)));
}
