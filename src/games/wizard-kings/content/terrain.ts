export const HEX_TERRAINS = ["clear", "forest", "swamp", "desert", "mountain", "sea", "lake"] as const;
export const SIDE_TERRAINS = [...HEX_TERRAINS, "river"] as const;

export type HexTerrain = (typeof HEX_TERRAINS)[number];
export type SideTerrain = (typeof SIDE_TERRAINS)[number];

export function isWater(terrain: SideTerrain): boolean {
  return terrain === "sea" || terrain === "lake";
}

/** How many blocks may cross a hexside, and how many counting those native to it. */
export interface SideFigures {
  limit: number;
  natives: number;
}

export interface TerrainChart extends Record<HexTerrain, SideFigures & { stop: boolean; stack: number }> {
  river: SideFigures;
  road: SideFigures;
  /** A road over a mountain hexside. */
  pass: SideFigures;
  /** How many flyers may cross any hexside. */
  flyers: number;
  /** The most sea hexsides in a sea move. */
  voyage: number;
}
