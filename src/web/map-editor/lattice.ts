import { clamp } from "../../engine/numbers.ts";
import type { Point } from "../board/use-camera.ts";

/** The points that a tool works at, in rows: the middles of squares, say, or of their sides. */
export interface Lattice {
  top: number;
  rowGap: number;
  rows: number;
  row(index: number): { left: number; gap: number; count: number };
  /** How near a stroke must pass to take in a point, if not simply nearer than to any other. */
  reach?: number;
  /** How many rows apart the points of a straight line down the map are, if not 1. */
  stride?: number;
}

/** Rows of evenly spaced points, one under another. */
export function evenLattice(first: number, gap: number, columns: number, rows: number): Lattice {
  return { top: first, rowGap: gap, rows, row: () => ({ left: first, gap, count: columns }) };
}

function within(count: number, index: number): number {
  return clamp(Math.round(index), 0, count - 1);
}

function gapBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The nearest point of the nearest row. */
export function inRow(lattice: Lattice, { x, y }: Point): Point {
  const index = within(lattice.rows, (y - lattice.top) / lattice.rowGap);
  const { left, gap, count } = lattice.row(index);
  return { x: left + gap * within(count, (x - left) / gap), y: lattice.top + index * lattice.rowGap };
}

export function nearest(lattice: Lattice, point: Point): Point {
  return [0, -1, 1]
    .map((rows) => inRow(lattice, { x: point.x, y: point.y + rows * lattice.rowGap }))
    .reduce((best, other) => (gapBetween(other, point) < gapBetween(best, point) ? other : best));
}

/** Where the keyboard's cursor goes. Between rows it keeps its `x`, so that it does not drift. */
export function stepFrom(lattice: Lattice, cursor: Point, way: Point, isDrawing: boolean): Point {
  const at = inRow(lattice, cursor);
  if (way.x === 0) {
    const rows = way.y * ((isDrawing && lattice.stride) || 1);
    return {
      x: isDrawing && lattice.stride ? at.x : cursor.x,
      y: inRow(lattice, { x: at.x, y: at.y + rows * lattice.rowGap }).y,
    };
  }
  const { gap } = lattice.row(Math.round((at.y - lattice.top) / lattice.rowGap));
  return inRow(lattice, { x: at.x + way.x * gap, y: at.y });
}

const SAMPLES_A_ROW = 6;

/** The points that a pointer has passed along its trail, with none skipped however fast it went. */
export function pointsAlong(lattice: Lattice, trail: readonly Point[]): Point[] {
  const points: Point[] = [];
  for (const [at, to] of trail.entries()) {
    const from = trail[at - 1] ?? to;
    const samples = Math.max(1, Math.ceil((gapBetween(from, to) / lattice.rowGap) * SAMPLES_A_ROW));
    for (let sample = 1; sample <= samples; sample++) {
      const share = sample / samples;
      const passed = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      const [point, last] = [nearest(lattice, passed), points.at(-1)];
      const isReached = gapBetween(point, passed) <= (lattice.reach ?? Number.POSITIVE_INFINITY);
      if (isReached && !(last && gapBetween(last, point) === 0)) points.push(point);
    }
  }
  return points.length > 0 ? points : trail.slice(0, 1).map((point) => nearest(lattice, point));
}
