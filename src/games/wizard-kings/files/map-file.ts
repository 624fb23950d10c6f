import * as z from "zod";
import { Misreading } from "../../../engine/content/problems.ts";
import { shortText, tracingField } from "../../../engine/content/schemas.ts";
import { type MapData, readSheet } from "../content/map.ts";
import { SIDE_TERRAINS, type TerrainChart } from "../content/terrain.ts";

const count = z.int().min(0).max(99);
const sideFigures = z.strictObject({ limit: count, natives: count });
const hexFigures = sideFigures.extend({
  stop: z.boolean(),
  stack: count.min(1),
  bonus: count.max(5).optional(),
});

export const terrainFile: z.ZodType<TerrainChart> = z.strictObject({
  name: shortText.optional(),
  clear: hexFigures,
  forest: hexFigures,
  swamp: hexFigures,
  desert: hexFigures,
  mountain: hexFigures,
  sea: hexFigures,
  lake: hexFigures,
  river: sideFigures,
  road: sideFigures,
  pass: sideFigures,
  flyers: count,
  voyage: count.max(20),
});

const hexList = z.string().trim().max(4000);

const mapFields = z.strictObject({
  name: shortText.default("Map"),
  tracing: tracingField,
  hexes: z.string().max(8000),
  cities: z
    .array(z.strictObject({ name: shortText.optional(), at: shortText, value: z.int().min(1).max(9) }))
    .max(40)
    .default([]),
  roads: z.array(hexList).max(200).default([]),
  sides: z.partialRecord(z.enum(SIDE_TERRAINS), hexList).default({}),
});

/** A schema's check that `build` works on what was read. */
export function buildable<Data>(
  build: (data: Data) => unknown,
): (payload: z.core.ParsePayload<Data>) => void {
  return ({ value, issues }) => {
    if (issues.length > 0) return;
    try {
      build(value);
    } catch (error) {
      if (!(error instanceof Misreading)) throw error;
      issues.push({ code: "custom", input: value, path: error.path, message: error.message });
    }
  };
}

export const mapFile: z.ZodType<MapData> = mapFields.check(buildable(readSheet));
