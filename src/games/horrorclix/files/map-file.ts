import * as z from "zod";
import { buildGrid, isOpenGround } from "../../../boards/square/grid.ts";
import {
  buildingFields,
  layoutFields,
  layoutProblems,
  squareField,
} from "../../../boards/square/layout-file.ts";
import { NOWHERE, parseSquare } from "../../../boards/square/squares.ts";
import { checkedFor, type Problem } from "../../../engine/content/problems.ts";
import { longText, oneOf, shortText, tracingField } from "../../../engine/content/schemas.ts";
import { CORNER } from "../terms/corners.ts";

const squares = z.array(squareField).max(500).default([]);

const mapFields = z.strictObject({
  name: shortText.default("Open ground"),
  summary: longText.default(""),
  tracing: tracingField,
  look: oneOf("look", ["graveyard", "manor", "marsh"]).default("graveyard"),
  ...layoutFields,
  ...buildingFields,
  /** The spaces marked for victims. */
  victims: squares,
  tombstones: squares,
  trees: squares,
});

export type MapFile = z.output<typeof mapFields>;

function mapProblems(map: MapFile): Problem[] {
  const problems = layoutProblems(map);
  if (Math.min(map.terrain.length, map.terrain[0]?.length ?? 0) <= 2 * CORNER) {
    problems.push({ path: ["terrain"], message: "A map is at least 7 by 7, to keep its corners apart." });
  }
  if (problems.length > 0) return problems;
  const grid = buildGrid(map);
  const taken = new Set<string>();
  for (const field of ["victims", "tombstones", "trees"] as const) {
    for (const [at, name] of map[field].entries()) {
      const path = [field, at];
      if (!isOpenGround(grid, parseSquare(name) ?? NOWHERE))
        problems.push({ path, message: `${name} is off the map, or blocking terrain.` });
      if (taken.has(name)) problems.push({ path, message: `${name} is taken.` });
      taken.add(name);
    }
  }
  return problems;
}

export const mapFile: z.ZodType<MapFile> = mapFields.transform(checkedFor(mapProblems));
