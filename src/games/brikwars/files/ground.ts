import type { Field } from "../../../boards/open/field.ts";
import { type Shape, shapeOf } from "../../../boards/open/shapes.ts";
import { type Box, cornersOf, type Terrain } from "../terms/terrain.ts";
import type { TableFile } from "./table-file.ts";

export interface Patch {
  /** Its place in the table's list of terrain. */
  index: number;
  kind: Terrain["kind"];
  type: string | undefined;
  shape: Shape;
}

export interface Ground extends Field {
  patches: readonly Patch[];
  deep: readonly Shape[];
}

/** The table without the terrain that has been `removed`, such as open doors. */
export function fieldWith({ width, height, terrain }: TableFile, removed: readonly number[]): Ground {
  const patches = terrain
    .map((each, index) => ({ index, kind: each.kind, type: each.type, shape: shapeOf(cornersOf(each)) }))
    .filter(({ index }) => !removed.includes(index));
  const shapes = (...kinds: Array<Terrain["kind"]>): Shape[] =>
    patches.filter(({ kind }) => kinds.includes(kind)).map(({ shape }) => shape);
  return {
    width,
    height,
    tall: shapes("tall", "door"),
    low: shapes("low"),
    slow: shapes("rough", "deep"),
    deep: shapes("deep"),
    patches,
  };
}

const ZONE_DEPTH = 6;

export function zoneOf({ zones, width, height }: TableFile, seat: number): Box {
  const depth = Math.min(ZONE_DEPTH, width / 4, height / 4);
  const edges: Box[] = [
    [0, 0, depth, height],
    [width - depth, 0, depth, height],
    [depth * 1.5, 0, width - 3 * depth, depth],
    [depth * 1.5, height - depth, width - 3 * depth, depth],
  ];
  return zones[seat] ?? (edges[seat] as Box);
}
