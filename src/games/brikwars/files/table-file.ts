import * as z from "zod";
import type { Point } from "../../../boards/open/geometry.ts";
import { longText, oneOf, shortText } from "../../../engine/shelf.ts";

export const LONGEST_SIDE = 200;

const inches = z.number().min(0).max(LONGEST_SIDE);
const side = z.number().min(0.1).max(LONGEST_SIDE);

/** Inches from the left edge, then from the top. */
export const pointField = z.tuple([inches, inches]);
/** Left, top, width, height. */
const boxField = z.tuple([inches, inches, side, side]);
export type Box = z.output<typeof boxField>;

export const TERRAIN_KINDS = ["floor", "rough", "deep", "low", "tall", "door"] as const;

export const terrainField = z
  .strictObject({
    kind: oneOf("kind of terrain", TERRAIN_KINDS),
    /** What it is, such as woods or ruins. It sets the look, and is what a unit can be at home in. */
    type: shortText.optional(),
    box: boxField.optional(),
    corners: z.array(pointField).min(3).max(50).optional(),
  })
  .refine(({ box, corners }) => !box !== !corners, "Terrain needs either a box or its corners.");

export type Terrain = z.output<typeof terrainField>;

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

export const tableFile = z
  .strictObject({
    name: shortText.default("Bare baseplate"),
    summary: longText.default(""),
    look: oneOf("look", ["grass", "sand", "moon"]).default("grass"),
    width: side.min(12).default(36),
    height: side.min(12).default(24),
    terrain: z.array(terrainField).max(200).default([]),
    /** Where each seat deploys. Without them, the edges do: left, right, top, bottom. */
    zones: z.array(boxField).max(8).default([]),
  })
  .superRefine(({ name, width, height, terrain, zones }, context) => {
    const areas = [
      ...terrain.map((each, at) => ({ corners: cornersOf(each), path: ["terrain", at] })),
      ...zones.map((box, at) => ({ corners: cornersOf({ kind: "floor", box }), path: ["zones", at] })),
    ];
    for (const { corners, path } of areas) {
      if (corners.every(({ x, y }) => x <= width && y <= height)) continue;
      context.addIssue({
        code: "custom",
        path,
        message: `This runs off ${name}, which is ${width}" by ${height}".`,
      });
    }
  });

export type TableFile = z.output<typeof tableFile>;
