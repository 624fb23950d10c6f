/** How the map editor changes a map of squares, and finds its parts that are cut off. */

import { areaName, areasCovering, runsCovering } from "../../../boards/square/notation.ts";
import {
  columnOf,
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
import { clamp } from "../../../engine/numbers.ts";
import type { Fields } from "../../../engine/plain-data.ts";
import type { Point } from "../../board/use-camera.ts";
import type { Brush, Stroke } from "../../map-editor/contract.ts";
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
import { CELL } from "./geometry.ts";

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

function squaresOf(stroke: Stroke, isBox: boolean): Square[] {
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
      const raised = withSymbols(map, "elevation", squaresOf(stroke, isBox), String(clamp(level, 1, 9)));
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
