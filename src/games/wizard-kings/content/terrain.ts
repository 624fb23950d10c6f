import * as z from "zod";

export const HEX_TERRAINS = ["clear", "forest", "swamp", "desert", "mountain", "sea", "lake"] as const;
export const SIDE_TERRAINS = [...HEX_TERRAINS, "river"] as const;

export type HexTerrain = (typeof HEX_TERRAINS)[number];
export type SideTerrain = (typeof SIDE_TERRAINS)[number];

export function isWater(terrain: SideTerrain): boolean {
  return terrain === "sea" || terrain === "lake";
}

const count = z.int().min(0).max(99);
const sideFigures = z.strictObject({ limit: count, natives: count });
const hexFigures = sideFigures.extend({ stop: z.boolean(), stack: count.min(1) });

/** The terrain table. `limit` is how many blocks may cross a hexside, and `natives` how many with natives. */
export const terrainChart = z.strictObject({
  clear: hexFigures,
  forest: hexFigures,
  swamp: hexFigures,
  desert: hexFigures,
  mountain: hexFigures,
  sea: hexFigures,
  lake: hexFigures,
  river: sideFigures,
  road: sideFigures,
  /** A road over a mountain hexside. */
  pass: sideFigures,
  /** How many flyers may cross any hexside. */
  flyers: count,
  /** The most sea hexsides in a sea move. */
  voyage: count.max(20),
});

export type TerrainChart = z.infer<typeof terrainChart>;
export type SideFigures = z.infer<typeof sideFigures>;
