/** How the map editor changes a map of hexes, and finds its parts that are cut off. */

import { type Hex, HexGrid, type Link } from "../../../boards/hex/grid.ts";
import { HexLayout } from "../../../boards/hex/layout.ts";
import { regionsOf } from "../../../boards/regions.ts";
import { type Fields, isFields } from "../../../engine/plain-data.ts";
import { counted } from "../../../engine/sentence.ts";
import { type Board, joinMaps } from "../../../games/wizard-kings/content/board.ts";
import { LEGEND, type MapData, words } from "../../../games/wizard-kings/content/map.ts";
import {
  type HexTerrain,
  isWater,
  SIDE_TERRAINS,
  type SideTerrain,
} from "../../../games/wizard-kings/content/terrain.ts";
import { pointsOf } from "../../board/svg.ts";
import type { Point } from "../../board/use-camera.ts";
import { withField } from "../../forms/wording.ts";
import type { Brush, CutOff, Size } from "../../map-editor/contract.ts";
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
import type { Lattice } from "../../map-editor/lattice.ts";
import { RADIUS } from "./scene.ts";

const ACROSS = RADIUS * Math.sqrt(3);
const DOWN = RADIUS * 1.5;

type City = MapData["cities"][number];

export function gridOf({ hexes }: Fields): HexGrid {
  return new HexGrid(...sizeOf(hexes));
}

function middles({ hexes }: Fields): Lattice {
  const [count, rows] = sizeOf(hexes);
  return {
    top: RADIUS,
    rowGap: DOWN,
    rows,
    row: (index) => ({ left: (ACROSS * (1 + (index % 2))) / 2, gap: ACROSS, count }),
  };
}

/** Rows of upright hexsides, and of slanting ones, by turns. */
function sideMiddles({ hexes }: Fields): Lattice {
  const [columns, rows] = sizeOf(hexes);
  return {
    ...{ top: RADIUS, rowGap: DOWN / 2, rows: 2 * rows - 1, reach: RADIUS * 0.38 },
    row: (index) =>
      index % 2
        ? { left: ACROSS * 0.75, gap: ACROSS / 2, count: 2 * columns - 1 }
        : { left: ACROSS * (index % 4 ? 1.5 : 1), gap: ACROSS, count: columns - 1 },
  };
}

function isAt(point: Point, { x, y }: Point): boolean {
  return Math.hypot(point.x - x, point.y - y) < 1;
}

export function hexUnder(grid: HexGrid, point: Point): Hex | undefined {
  const layout = new HexLayout(grid, RADIUS);
  return grid.hexes.find((hex) => isAt(point, layout.centre(hex)));
}

export function sideUnder(grid: HexGrid, point: Point): Link | undefined {
  const layout = new HexLayout(grid, RADIUS);
  return grid.sides.find((link) => isAt(point, layout.along(link, 0.5)));
}

function sideNamed(grid: HexGrid, names: readonly string[]): number[] {
  const [from, to] = names.map((name) => grid.named(name));
  return from === undefined || to === undefined ? [] : [grid.link(from, to)?.side ?? []].flat();
}

function roadsOn(grid: HexGrid, map: Fields): number[] {
  return listIn(map, "roads")
    .map(words)
    .flatMap((names) => names.flatMap((_, at) => sideNamed(grid, names.slice(at, at + 2))));
}

function sidesOn(grid: HexGrid, { sides }: Fields, terrain: SideTerrain): number[] {
  return words(String((isFields(sides) && sides[terrain]) || "")).flatMap((pair) =>
    sideNamed(grid, pair.split(/[-–]/)),
  );
}

/** As few lines of hexes as come easily. */
function withRoads(grid: HexGrid, map: Fields, sides: readonly number[]): Fields {
  const left = new Set(sides);
  const roads: string[] = [];
  function onward(from: Hex): Hex[] {
    const way = grid.linksOf(from).find(({ side }) => left.delete(side));
    return way ? [way.to, ...onward(way.to)] : [];
  }
  for (const side of left) {
    const { from } = grid.sides[side] as Link;
    const hexes = [...onward(from).reverse(), from, ...onward(from)];
    roads.push(hexes.map((hex) => grid.nameOf(hex)).join(" "));
  }
  return withList(map, "roads", roads);
}

function withSides(grid: HexGrid, map: Fields, terrain: SideTerrain, sides: readonly number[]): Fields {
  const names = sides
    .map((side) => grid.sides[side] as Link)
    .map(({ from, to }) => `${grid.nameOf(from)}-${grid.nameOf(to)}`);
  const all = withField(map.sides, terrain, names.join(" ") || undefined);
  return withField(map, "sides", Object.keys(all).length > 0 ? all : undefined);
}

function isLand(grid: HexGrid, map: Fields): (hex: Hex | undefined) => boolean {
  const symbols = rowsOf(map.hexes).join("").toLowerCase();
  return (hex) =>
    hex !== undefined && hex < grid.hexes.length && !isWater(LEGEND[symbols.charAt(hex)] ?? "sea");
}

/** Without the roads, hexsides and cities that are off the map or under water. */
function tidied(map: Fields): Fields {
  const grid = gridOf(map);
  const isDry = isLand(grid, map);
  const roads = roadsOn(grid, map).filter(
    (side) => isDry(grid.sides[side]?.from) && isDry(grid.sides[side]?.to),
  );
  const isWhole = listIn(map, "roads")
    .flatMap(words)
    .every((name) => isDry(grid.named(name)));
  let next = isWhole ? map : withRoads(grid, map, roads);
  for (const terrain of SIDE_TERRAINS) {
    const kept = sidesOn(grid, map, terrain);
    const written = words(String((isFields(map.sides) && map.sides[terrain]) || ""));
    if (kept.length < written.length) next = withSides(grid, next, terrain, kept);
  }
  return withList(
    next,
    "cities",
    listIn<City>(map, "cities").filter(({ at }) => isDry(grid.named(String(at)))),
  );
}

export function hexBrush(terrain: HexTerrain): Brush {
  const symbol = Object.keys(LEGEND).find((each) => LEGEND[each] === terrain) ?? ".";
  return {
    lattice: middles,
    shape: "line",
    apply(map, stroke) {
      const grid = gridOf(map);
      const cells = stroke.flatMap((point) => hexUnder(grid, point) ?? []).map((hex) => grid.cellOf(hex));
      return tidied({ ...map, hexes: drawingOf(painted(rowsOf(map.hexes), cells, symbol), " ") });
    },
  };
}

function linkBrush(apply: (grid: HexGrid, map: Fields, sides: number[]) => Fields): Brush {
  return {
    lattice: sideMiddles,
    shape: "line",
    apply(map, stroke) {
      const grid = gridOf(map);
      return tidied(
        apply(
          grid,
          map,
          stroke.flatMap((point) => sideUnder(grid, point)?.side ?? []),
        ),
      );
    },
  };
}

export const ROAD_BRUSH = linkBrush((grid, map, sides) =>
  withRoads(grid, map, toggled(roadsOn(grid, map), sides)),
);

/** A hexside has one terrain, so the others give it up. */
export function sideBrush(terrain: SideTerrain): Brush {
  return linkBrush((grid, map, sides) =>
    SIDE_TERRAINS.reduce((next, each) => {
      const had = sidesOn(grid, map, each);
      const has = toggled(had, sides, each === terrain ? undefined : true);
      return has.length === had.length ? next : withSides(grid, next, each, has);
    }, map),
  );
}

/** Founds a city, gives this value to one of another, or removes one that has it already. */
export function cityBrush(value: number): Brush {
  return {
    lattice: middles,
    shape: "line",
    apply(map, stroke) {
      const [grid, cities] = [gridOf(map), listIn<City>(map, "cities")];
      const hex = hexUnder(grid, endsOf(stroke)[1]) ?? 0;
      const old = cities.find(({ at }) => grid.named(String(at)) === hex);
      const others = cities.flatMap((city) =>
        city !== old ? city : old.value === value ? [] : { ...old, value },
      );
      return tidied(withList(map, "cities", old ? others : [...others, { at: grid.nameOf(hex), value }]));
    },
  };
}

export function withSize(map: Fields, size: Size): Fields {
  return tidied({ ...map, hexes: drawingOf(resized(rowsOf(map.hexes), size, "."), " ") });
}

/** As far as it can be read: the form may hold a city that is half typed. */
export function boardOf(written: Fields): Board {
  const map = { roads: [], sides: {}, ...tidied(written) } as unknown as MapData;
  const hexOf = ({ at }: City): string => at.trim().toUpperCase();
  const cities = [
    ...new Map((map.cities ?? []).map((city) => [hexOf(city), { ...city, value: city.value ?? 1 }])).values(),
  ];
  return joinMaps([[{ map: { ...map, cities }, turned: false }]]);
}

/** For an ordinary block under the standard terrain table, which crosses mountains only by road, and no water. */
export function cutOffLand(map: Fields): CutOff[] {
  const { grid, terrain, sides, roads, cityAt } = boardOf(map);
  const layout = new HexLayout(grid, RADIUS);
  const isOpen = ({ side }: Link): boolean =>
    roads[side] === true || !(sides[side] === "mountain" || isWater(sides[side] ?? "sea"));
  const land = grid.hexes.filter((hex) => !isWater(terrain[hex] ?? "sea"));
  return regionsOf(land, (hex) =>
    grid
      .linksOf(hex)
      .filter(isOpen)
      .map(({ to }) => to),
  )
    .slice(1)
    .filter((region) => region.some((hex) => terrain[hex] !== "mountain" || cityAt[hex]))
    .map((region) => ({
      message: `${counted(region.length, "hex", "hexes")} at ${grid.nameOf(region[0] ?? 0)} cannot be reached by land from the rest of the map.`,
      outline: region.map((hex) => `M${pointsOf(layout.corners(hex))}z`).join(""),
    }));
}
