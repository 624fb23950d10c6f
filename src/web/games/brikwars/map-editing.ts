/** How the map editor changes an open table, and finds its parts that are cut off. */

import { fitsGround } from "../../../boards/open/field.ts";
import { isNear, shapeOf } from "../../../boards/open/shapes.ts";
import { regionsOf } from "../../../boards/regions.ts";
import { matchName } from "../../../engine/names.ts";
import { clamp } from "../../../engine/numbers.ts";
import type { Fields } from "../../../engine/plain-data.ts";
import { fieldWith } from "../../../games/brikwars/files/ground.ts";
import { type TableFile, tableFile, terrainField } from "../../../games/brikwars/files/table-file.ts";
import { type Box, cornersOf, TERRAIN_KINDS, type Terrain } from "../../../games/brikwars/terms/terrain.ts";
import type { Point } from "../../board/use-camera.ts";
import type { Brush, CutOff, Size, Stroke } from "../../map-editor/contract.ts";
import { endsOf, listIn, withList } from "../../map-editor/drawings.ts";
import { evenLattice, type Lattice } from "../../map-editor/lattice.ts";

/** In inches: what drawing snaps to, and the thinnest wall. */
const STUD = 0.5;
const MINIFIG_RADIUS = 0.5;
const MOST_CORNERS = 24;

export function sizeOf(map: Fields): Size {
  const { width, height } = tableFile.shape;
  return [width.parse(map.width), height.parse(map.height)];
}

/** Without the pieces that are half filled in. */
export function tableOf(map: Fields): TableFile {
  const [width, height] = sizeOf(map);
  const terrain = listIn(map, "terrain").flatMap((piece) => terrainField.safeParse(piece).data ?? []);
  const look = tableFile.shape.look.safeParse(map.look).data ?? "grass";
  return { name: "", summary: "", look, width, height, terrain, zones: listIn<Box>(map, "zones") };
}

function studs(map: Fields): Lattice {
  const [width, height] = sizeOf(map);
  return evenLattice(0, STUD, Math.floor(width / STUD) + 1, Math.floor(height / STUD) + 1);
}

/** A drag along a line makes a wall. */
function boxOf(map: Fields, stroke: Stroke): Box {
  const [from, to] = endsOf(stroke);
  const [width, height] = sizeOf(map);
  const [across, down] = [Math.max(STUD, Math.abs(from.x - to.x)), Math.max(STUD, Math.abs(from.y - to.y))];
  return [Math.min(from.x, to.x, width - across), Math.min(from.y, to.y, height - down), across, down];
}

/** Drops the corner that adds least, until every one that is left matters. */
function simplified(stroke: Stroke): Point[] {
  const corners = [...stroke];
  while (corners.length >= 3) {
    const areas = corners.map((b, at) => {
      const [a, c] = [corners.at(at - 1) ?? b, corners[(at + 1) % corners.length] ?? b];
      return Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
    });
    const least = Math.min(...areas);
    if (least > STUD && corners.length <= MOST_CORNERS) break;
    corners.splice(areas.indexOf(least), 1);
  }
  return corners;
}

export function pieceBrush(piece: Pick<Terrain, "kind" | "type">): Brush {
  return {
    lattice: studs,
    shape: "either",
    apply(map, stroke, isBox) {
      const corners = isBox ? [] : simplified(stroke).map(({ x, y }) => [x, y]);
      const place = corners.length >= 3 ? { corners } : { box: boxOf(map, stroke) };
      return withList(map, "terrain", [...listIn(map, "terrain"), { ...piece, ...place }]);
    },
  };
}

function holds(piece: Terrain, point: Point): boolean {
  return terrainField.safeParse(piece).success && isNear(shapeOf(cornersOf(piece)), point, STUD / 2);
}

/** The tallest there, by its place in the list; -1 if none. */
function pieceAt(pieces: readonly Terrain[], point: Point): number {
  const heightOf = ({ kind }: Terrain): number =>
    TERRAIN_KINDS.indexOf(matchName(kind, TERRAIN_KINDS) ?? "floor");
  const there = pieces.filter((piece) => holds(piece, point)).sort((a, b) => heightOf(a) - heightOf(b));
  return pieces.lastIndexOf(there.at(-1) as Terrain);
}

/** As near to this far as the table's edges allow. */
function shifted(piece: Terrain, by: Point, [width, height]: Size): Terrain {
  const { left, top, right, bottom } = shapeOf(cornersOf(piece));
  const [x, y] = [clamp(by.x, -left, width - right), clamp(by.y, -top, height - bottom)];
  const { box, corners = [] } = piece;
  return box
    ? { ...piece, box: [box[0] + x, box[1] + y, box[2], box[3]] }
    : { ...piece, corners: corners.map(([across, down]) => [across + x, down + y]) };
}

export const MOVE_BRUSH: Brush = {
  lattice: studs,
  shape: "line",
  apply(map, stroke) {
    const [[from, to], pieces] = [endsOf(stroke), listIn<Terrain>(map, "terrain")];
    const at = pieceAt(pieces, from);
    const piece = pieces[at];
    return piece
      ? {
          ...map,
          terrain: pieces.with(at, shifted(piece, { x: to.x - from.x, y: to.y - from.y }, sizeOf(map))),
        }
      : map;
  },
};

/** Takes off the piece where the stroke ends, or else the zone there. */
export const ERASE_BRUSH: Brush = {
  lattice: studs,
  shape: "line",
  apply(map, stroke) {
    const zones = listIn<Box>(map, "zones").map((box): Terrain => ({ kind: "floor", box }));
    for (const [field, pieces] of Object.entries({ terrain: listIn<Terrain>(map, "terrain"), zones })) {
      const at = pieceAt(pieces, endsOf(stroke)[1]);
      if (at >= 0) return withList(map, field, listIn(map, field).toSpliced(at, 1));
    }
    return map;
  },
};

export const ZONE_BRUSH: Brush = {
  lattice: studs,
  shape: "box",
  apply: (map, stroke) =>
    stroke.length > 1 ? { ...map, zones: [...listIn(map, "zones"), boxOf(map, stroke)] } : map,
};

/** Whatever no longer fits is dropped. */
export function withSize(map: Fields, [width, height]: Size): Fields {
  const fits = (piece: Terrain): boolean => cornersOf(piece).every(({ x, y }) => x <= width && y <= height);
  const next = withList({ ...map, width, height }, "terrain", listIn<Terrain>(map, "terrain").filter(fits));
  return withList(
    next,
    "zones",
    listIn<Box>(map, "zones").filter((box) => fits({ kind: "floor", box })),
  );
}

/** A pocket smaller than this, in square inches, is only a gap between two pieces. */
const SMALLEST_AREA = 2;
const MOST_POINTS = 20_000;

/** For a minifig that opens doors and climbs over low terrain. */
export function cutOffGround(map: Fields): CutOff[] {
  const table = tableOf(map);
  const field = fieldWith({ ...table, terrain: table.terrain.filter(({ kind }) => kind === "tall") }, []);
  // Points no further apart than a base is wide cannot step over a wall.
  const gap = (table.width * table.height) / STUD ** 2 > MOST_POINTS ? 2 * MINIFIG_RADIUS : STUD / 2;
  const columns = Math.floor(table.width / gap) + 1;
  const pointOf = (place: number): Point => ({
    x: (place % columns) * gap,
    y: Math.floor(place / columns) * gap,
  });
  const places = Array.from({ length: columns * Math.floor(table.height / gap) }, (_, place) => place);
  const open = places.filter((place) => fitsGround(field, pointOf(place), MINIFIG_RADIUS));
  return regionsOf(open, (place) => [place - 1, place + 1, place - columns, place + columns])
    .slice(1)
    .filter((region) => region.length * gap ** 2 >= SMALLEST_AREA)
    .map((region) => {
      const points = region.map(pointOf);
      const { x, y } = points[0] as Point;
      return {
        message: `The ground at ${Math.round(x)}" across and ${Math.round(y)}" down cannot be reached on foot from the rest of the table.`,
        outline: points
          .map((point) => `M${point.x - gap / 2} ${point.y - gap / 2}h${gap}v${gap}h${-gap}z`)
          .join(""),
      };
    });
}
