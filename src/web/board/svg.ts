import type { Point } from "./use-camera.ts";

/** For the `points` of a polygon or a polyline. */
export function pointsOf(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}
