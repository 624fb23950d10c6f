import type { Point } from "../../../boards/open/geometry.ts";

/** Left, top, width and height, in inches. */
export type Box = [number, number, number, number];

export const TERRAIN_KINDS = ["floor", "rough", "deep", "low", "tall", "door"] as const;

export interface Terrain {
  kind: (typeof TERRAIN_KINDS)[number];
  /** What it is, such as woods or ruins. It sets the look, and is what a unit can be at home in. */
  type?: string;
  box?: Box;
  corners?: Array<[number, number]>;
}

export function cornersOf({ box, corners = [] }: Terrain): Point[] {
  if (!box) return corners.map(([x, y]) => ({ x, y }));
  const [x, y, width, height] = box;
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}
