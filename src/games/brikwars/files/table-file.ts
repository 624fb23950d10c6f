import * as z from "zod";
import { longText, oneOf, shortText, tracingField } from "../../../engine/content/schemas.ts";
import { cornersOf, TERRAIN_KINDS } from "../terms/terrain.ts";

const LONGEST_SIDE = 200;
const MOST_CORNERS = 400;

const inches = z.number().min(0).max(LONGEST_SIDE);
const side = z.number().min(0.1).max(LONGEST_SIDE);

/** Inches from the left edge, then from the top. */
export const pointField = z.tuple([inches, inches]);

const boxField = z.tuple([inches, inches, side, side]);

export const terrainField = z
  .strictObject({
    kind: oneOf("kind of terrain", TERRAIN_KINDS),
    type: shortText.optional(),
    box: boxField.optional(),
    corners: z.array(pointField).min(3).max(50).optional(),
  })
  .refine(({ box, corners }) => !box !== !corners, "Terrain needs either a box or its corners.");

export const tableFile = z
  .strictObject({
    name: shortText.default("Bare baseplate"),
    summary: longText.default(""),
    tracing: tracingField,
    look: oneOf("look", ["grass", "sand", "moon"]).default("grass"),
    width: side.min(12).default(36),
    height: side.min(12).default(24),
    terrain: z.array(terrainField).max(200).default([]),
    /** Where each seat deploys. Without them, the edges do: left, right, top, bottom. */
    zones: z.array(boxField).max(8).default([]),
  })
  .superRefine(({ name, width, height, terrain, zones }, context) => {
    const walls = terrain.filter(({ kind }) => kind === "tall" || kind === "door");
    if (walls.flatMap(cornersOf).length > MOST_CORNERS) {
      const message = `Tall terrain and doors can have ${MOST_CORNERS} corners between them, and no more.`;
      context.addIssue({ code: "custom", path: ["terrain"], message });
    }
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
