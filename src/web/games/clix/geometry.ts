import type { Grid } from "../../../boards/square/grid.ts";
import {
  columnOf,
  type Edge,
  edgeBetween,
  rowOf,
  type Square,
  STRIDE,
  sidesOf,
} from "../../../boards/square/squares.ts";
import type { Area, Point } from "../../board/use-camera.ts";

/** The side of a square, in board units. */
export const CELL = 48;

/** A square is then 34 pixels across, which a finger can hit. */
export const PHONE_SCALE = 0.71;

/** Room round the map for its letters and numbers. */
const MARGIN = 20;

const STRIP = 18;

/** How many squares a base covers, across and down. */
export type Footprint = readonly [number, number];

export const ONE_SQUARE: Footprint = [1, 1];

export function areaOf({ width, height }: Grid): Area {
  return { x: -MARGIN, y: -MARGIN, width: width * CELL + MARGIN + 6, height: height * CELL + MARGIN + 6 };
}

export function cornerOf(square: Square): Point {
  return { x: (columnOf(square) - 1) * CELL, y: (rowOf(square) - 1) * CELL };
}

/** The middle of a square, or of a base that has it at its top left. */
export function middleOf(square: Square, [across, down]: Footprint = ONE_SQUARE): Point {
  const { x, y } = cornerOf(square);
  return { x: x + (across * CELL) / 2, y: y + (down * CELL) / 2 };
}

export function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

/** An SVG path that covers these squares. */
export function patchOf(squares: readonly Square[]): string {
  return squares
    .map(cornerOf)
    .map(({ x, y }) => `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`)
    .join("");
}

/** An SVG path along these edges. */
export function linesOf(edges: readonly Edge[]): string {
  return edges
    .map((edge) => {
      const [before, after] = sidesOf(edge);
      const { x, y } = cornerOf(after);
      return `M${x} ${y}${after - before === 1 ? "v" : "h"}${CELL}`;
    })
    .join("");
}

/** A band over an edge, wide enough to point at. */
export function stripAlong(edge: Edge): Area {
  const [before, after] = sidesOf(edge);
  const { x, y } = cornerOf(after);
  return after - before === 1
    ? { x: x - STRIP / 2, y: y + 2, width: STRIP, height: CELL - 4 }
    : { x: x + 2, y: y - STRIP / 2, width: CELL - 4, height: STRIP };
}

/** The edges between these squares and all others. */
export function rimOf(squares: readonly Square[]): Edge[] {
  const inside = new Set(squares);
  return squares.flatMap((square) =>
    [1, -1, STRIDE, -STRIDE].flatMap((step) =>
      inside.has(square + step) ? [] : edgeBetween(square, square + step),
    ),
  );
}

/** The edges that have a square of the map on both sides. */
export function innerEdges(grid: Grid, squares: readonly Square[]): Edge[] {
  return squares.flatMap((square) => [
    ...(columnOf(square) < grid.width ? [edgeBetween(square, square + 1)] : []),
    ...(rowOf(square) < grid.height ? [edgeBetween(square, square + STRIDE)] : []),
  ]);
}
