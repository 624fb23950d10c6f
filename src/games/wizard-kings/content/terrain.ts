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

interface HexFigures extends SideFigures {
  stop: boolean;
  stack: number;
  /** The firepower that natives gain there, if not the usual. */
  bonus?: number;
}

export interface TerrainChart extends Record<HexTerrain, HexFigures> {
  river: SideFigures;
  road: SideFigures;
  /** A road over a mountain hexside. */
  pass: SideFigures;
  /** How many flyers may cross any hexside. */
  flyers: number;
  /** The most sea hexsides in a sea move. */
  voyage: number;
}

export function bonusIn(chart: TerrainChart, terrain: HexTerrain): number {
  return chart[terrain].bonus ?? Number(terrain !== "mountain" && !isWater(terrain));
}
