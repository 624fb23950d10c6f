/** A square map's file as a whole: its size, its grid, and the ground that cannot be reached. */

import { regionsOf } from "../../../boards/regions.ts";
import {
  Barrier,
  buildGrid,
  type Grid,
  isOpenGround,
  type Layout,
  squaresOn,
} from "../../../boards/square/grid.ts";
import { Ground, Passes } from "../../../boards/square/ground.ts";
import { Rating } from "../../../boards/square/lines.ts";
import { areaName, runsCovering } from "../../../boards/square/notation.ts";
import {
  columnOf,
  DIRECTIONS,
  NOWHERE,
  parseArea,
  rowOf,
  type Square,
  sidesOf,
  squareName,
} from "../../../boards/square/squares.ts";
import type { Fields } from "../../../engine/plain-data.ts";
import { counted } from "../../../engine/sentence.ts";
import type { CutOff, Size } from "../../map-editor/contract.ts";
import { drawingOf, listIn, resized, rowsOf, withList } from "../../map-editor/drawings.ts";
import { patchOf } from "./geometry.ts";
import { edgesIn } from "./map-editing.ts";

/** The fields of a kind of map that name its squares, and those that name its edges. */
export interface Layers {
  blank: string;
  areas: readonly string[];
  edges: readonly string[];
}

/** Whatever is left off the map is dropped. */
export function withSize(map: Fields, size: Size, { blank, areas, edges }: Layers): Fields {
  const isOn = (square: Square): boolean => columnOf(square) <= size[0] && rowOf(square) <= size[1];
  let next: Fields = { ...map, terrain: drawingOf(resized(rowsOf(map.terrain), size, blank)) };
  if (map.elevation) next.elevation = drawingOf(resized(rowsOf(map.elevation), size, "1"));
  for (const field of areas) {
    const kept = listIn(map, field).map((area) => parseArea(area)?.filter(isOn) ?? []);
    next = withList(
      next,
      field,
      kept.flatMap((squares) => (squares[0] ? areaName(squares[0], squares.at(-1) ?? NOWHERE) : [])),
    );
  }
  for (const field of edges) {
    const kept = edgesIn(map, field).filter((edge) => sidesOf(edge).every(isOn));
    if (kept.length < edgesIn(map, field).length) next = withList(next, field, runsCovering(kept));
  }
  return withList(
    next,
    "stairs",
    listIn<string[]>(map, "stairs").filter((pair) => pair.every((name) => parseArea(name)?.every(isOn))),
  );
}

export function gridOf(map: Fields): Grid {
  const elevation = map.elevation === undefined ? undefined : rowsOf(map.elevation);
  return buildGrid({
    indoor: [],
    walls: [],
    stairs: [],
    ...map,
    terrain: rowsOf(map.terrain),
    elevation,
  } as Layout);
}

/** Every region but the largest. */
export function cutOffSquares(regions: readonly Square[][]): CutOff[] {
  return regions.slice(1).map((squares) => ({
    message: `${counted(squares.length, "square")} at ${squareName(squares[0] ?? NOWHERE)} cannot be reached on foot from the rest of the map.`,
    outline: patchOf(squares),
  }));
}

/** For a walker who opens doors, and neither climbs nor breaks anything. */
export function cutOffGround(map: Fields): CutOff[] {
  const grid = gridOf(map);
  for (const edge of edgesIn(map, "doors")) grid.walls[edge] = Barrier.none;
  const ground = new Ground(grid, Passes.hindering);
  const open = squaresOn(grid).filter((square) => isOpenGround(grid, square));
  return cutOffSquares(
    regionsOf(open, (from) =>
      DIRECTIONS.map((step) => from + step).filter((to) => ground.step(from, to) !== Rating.blocked),
    ),
  );
}
