/** How the map editor changes a map of squares, and finds its parts that are cut off. */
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
import { areaName, areasCovering, runsCovering } from "../../../boards/square/notation.ts";
import {
  columnOf,
  DIRECTIONS,
  type Edge,
  edgeBetween,
  NOWHERE,
  parseArea,
  parseEdges,
  rectangle,
  rowOf,
  type Square,
  sidesOf,
  squareAt,
  squareName,
} from "../../../boards/square/squares.ts";
import type { Fields } from "../../../engine/plain-data.ts";
import { counted } from "../../../engine/sentence.ts";
import type { Point } from "../../board/use-camera.ts";
import type { Brush, CutOff, Size, Stroke } from "../../map-editor/contract.ts";
import {
  drawingOf,
  endsOf,
  listIn,
  painted,
  resized,
  rowsOf,
  sizeOf,
  toggled,
  withList,
} from "../../map-editor/drawings.ts";
import { evenLattice, type Lattice } from "../../map-editor/lattice.ts";
import { CELL, patchOf } from "./geometry.ts";

function middles({ terrain }: Fields): Lattice {
  return evenLattice(CELL / 2, CELL, ...sizeOf(terrain));
}

/** Rows of upright edges, and of level ones, by turns. */
function edgeMiddles({ terrain }: Fields): Lattice {
  const [width, height] = sizeOf(terrain);
  return {
    ...{ top: CELL / 2, rowGap: CELL / 2, rows: 2 * height - 1, reach: CELL * 0.34, stride: 2 },
    row: (index) =>
      index % 2 ? { left: CELL / 2, gap: CELL, count: width } : { left: CELL, gap: CELL, count: width - 1 },
  };
}

export function squareUnder({ x, y }: Point): Square {
  return squareAt(Math.floor(x / CELL) + 1, Math.floor(y / CELL) + 1);
}

/** Undefined in the middle of a square. */
export function edgeUnder({ x, y }: Point): Edge | undefined {
  const [before, after] = [squareUnder({ x: x - 1, y: y - 1 }), squareUnder({ x, y })];
  return before === after ? undefined : edgeBetween(before, after);
}

export function squaresOf(stroke: Stroke, isBox: boolean): Square[] {
  const [from, to] = endsOf(stroke);
  return isBox ? rectangle(squareUnder(from), squareUnder(to)) : stroke.map(squareUnder);
}

export function squaresIn(map: Fields, field: string): Square[] {
  return listIn(map, field).flatMap((area) => parseArea(area) ?? []);
}

export function edgesIn(map: Fields, field: string): Edge[] {
  return listIn(map, field).flatMap((run) => parseEdges(run) ?? []);
}

function withSymbols(map: Fields, field: string, squares: readonly Square[], symbol: string): Fields {
  const rows = resized(rowsOf(map[field]), sizeOf(map.terrain), "1");
  const cells = squares.map((square) => ({ column: columnOf(square) - 1, row: rowOf(square) - 1 }));
  return { ...map, [field]: drawingOf(painted(rows, cells, symbol)) };
}

export function terrainBrush(symbol: string): Brush {
  return {
    lattice: middles,
    shape: "either",
    apply: (map, stroke, isBox) => withSymbols(map, "terrain", squaresOf(stroke, isBox), symbol),
  };
}

/** A map that is all at ground level has no `elevation`. */
export function heightBrush(change: 1 | -1): Brush {
  return {
    lattice: middles,
    shape: "either",
    apply(map, stroke, isBox) {
      const start = squareUnder(endsOf(stroke)[0]);
      const level = Number(rowsOf(map.elevation)[rowOf(start) - 1]?.[columnOf(start) - 1] ?? 1) + change;
      const raised = withSymbols(
        map,
        "elevation",
        squaresOf(stroke, isBox),
        String(Math.max(1, Math.min(9, level))),
      );
      const { elevation, ...flat } = raised;
      return /[2-9]/.test(String(elevation)) ? raised : flat;
    },
  };
}

/** For a field that lists areas, of any shape together. */
export function areaBrush(field: string): Brush {
  return {
    lattice: middles,
    shape: "either",
    apply(map, stroke, isBox) {
      const had = squaresIn(map, field);
      const isErasing = had.includes(squareUnder(endsOf(stroke)[0]));
      return withList(map, field, areasCovering(toggled(had, squaresOf(stroke, isBox), isErasing)));
    },
  };
}

/** For a field that lists single squares. A square that it takes leaves the `rivals`. */
export function markBrush(field: string, rivals: readonly string[] = []): Brush {
  return {
    lattice: middles,
    shape: "line",
    apply(map, stroke) {
      const squares = squaresOf(stroke, false);
      const set = (next: Fields, name: string, isErasing?: boolean): Fields =>
        withList(next, name, toggled(squaresIn(map, name), squares, isErasing).map(squareName));
      return rivals.reduce(
        (next, rival) => (rival === field ? next : set(next, rival, true)),
        set(map, field),
      );
    },
  };
}

/** For a field that lists rectangles, each a thing of its own. A new one replaces any of `kin` that it overlaps. */
export function rectangleBrush(field: string, kin: readonly string[] = [field]): Brush {
  return {
    lattice: middles,
    shape: "box",
    apply(map, stroke) {
      const squares = squaresOf(stroke, true);
      const covered = new Set(squares);
      const isHit = (area: string): boolean =>
        parseArea(area)?.some((square) => covered.has(square)) ?? false;
      const cleared = kin.reduce(
        (next, name) =>
          withList(
            next,
            name,
            listIn(map, name).filter((area) => !isHit(area)),
          ),
        map,
      );
      if (squares.length === 1 && kin.some((name) => listIn(map, name).some(isHit))) return cleared;
      // It keeps the place of the one that it replaces, since the order can matter.
      const place = listIn(map, field).findIndex(isHit);
      const others = listIn(cleared, field);
      const area = areaName(squares[0] ?? NOWHERE, squares.at(-1) ?? NOWHERE);
      return withList(cleared, field, others.toSpliced(place < 0 ? others.length : place, 0, area));
    },
  };
}

/** Digs out a tile that is drawn on solid rock. */
export function digging(brush: Brush): Brush {
  return {
    ...brush,
    apply(map, stroke, isBox) {
      const [squares, rows] = [squaresOf(stroke, true), rowsOf(map.terrain)];
      const isRock = squares.every((square) => rows[rowOf(square) - 1]?.[columnOf(square) - 1] === "#");
      return brush.apply(
        isRock && squares.length > 1 ? withSymbols(map, "terrain", squares, ".") : map,
        stroke,
        isBox,
      );
    },
  };
}

/** An edge holds one of `kin`, and a later one of them lies over an earlier. */
export function edgeBrush(field: string, kin: readonly string[]): Brush {
  return {
    lattice: edgeMiddles,
    shape: "line",
    apply(map, stroke) {
      const edges = stroke.flatMap((point) => edgeUnder(point) ?? []);
      const isErasing = kin.findLast((name) => edgesIn(map, name).includes(edges[0] ?? NOWHERE)) === field;
      return (isErasing ? [field] : kin).reduce((next, name) => {
        const had = edgesIn(map, name);
        const has = toggled(had, edges, isErasing || name !== field);
        return has.length === had.length ? next : withList(next, name, runsCovering(has));
      }, map);
    },
  };
}

export const STAIRS_BRUSH: Brush = {
  lattice: edgeMiddles,
  shape: "line",
  apply(map, stroke) {
    const nameOf = (pair: readonly string[]): string => pair.toSorted().join().toUpperCase();
    const drawn = stroke
      .flatMap((point) => edgeUnder(point) ?? [])
      .map((edge) => sidesOf(edge).map(squareName));
    const pairs = new Map([...drawn, ...listIn<string[]>(map, "stairs")].map((pair) => [nameOf(pair), pair]));
    const names = toggled(listIn<string[]>(map, "stairs").map(nameOf), drawn.map(nameOf));
    return withList(
      map,
      "stairs",
      names.map((name) => pairs.get(name)),
    );
  },
};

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
