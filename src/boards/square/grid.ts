import { must } from "../../engine/errors.ts";
import {
  columnOf,
  DIRECTIONS,
  type Edge,
  edgeBetween,
  parseArea,
  parseEdges,
  parseSquare,
  rectangle,
  rowOf,
  type Square,
  STRIDE,
  sidesOf,
  squareAt,
} from "./squares.ts";

export const Terrain = { offMap: 0, clear: 1, hindering: 2, water: 3, blocking: 4 } as const;
export type Terrain = (typeof Terrain)[keyof typeof Terrain];

export const TERRAIN_SYMBOLS: Record<string, Terrain> = {
  ".": Terrain.clear,
  "%": Terrain.hindering,
  "~": Terrain.water,
  "#": Terrain.blocking,
};

/** What stands on an edge. */
export const Barrier = { none: 0, wall: 1, door: 2, window: 3 } as const;
export type Barrier = (typeof Barrier)[keyof typeof Barrier];

/** A map as its file describes it. */
export interface Layout {
  terrain: string[];
  elevation?: string[];
  indoor: string[];
  walls: string[];
  /** Each takes the place of any wall on its edge. */
  doors?: string[];
  windows?: string[];
  /** Shaded areas of an outdoor map, such as tombs. They are outdoors unless a rule says otherwise. */
  gray?: string[];
  stairs: Array<[string, string]>;
}

/** A map as lookup tables, indexed by square; `walls` by edge. Read it through the functions below. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly terrain: Uint8Array;
  readonly levels: Uint8Array;
  readonly indoor: Uint8Array;
  readonly gray: readonly Square[];
  readonly walls: Uint8Array;
  /** A bit for each step from a square that is known to meet nothing at all. Most do, which saves rating them. */
  readonly plainSteps: Uint16Array;
  readonly stairs: ReadonlyArray<readonly [Square, Square]>;
}

/** The layout must have passed `layoutProblems`. */
export function buildGrid(layout: Layout): Grid {
  const height = layout.terrain.length;
  const size = (height + 2) * STRIDE;
  const grid: Grid = {
    width: layout.terrain[0]?.length ?? 0,
    height,
    terrain: new Uint8Array(size),
    levels: new Uint8Array(size),
    indoor: new Uint8Array(size),
    gray: layout.gray?.flatMap((area) => parseArea(area) ?? []) ?? [],
    walls: new Uint8Array(size * 2),
    plainSteps: new Uint16Array(size),
    stairs: layout.stairs.map(([a, b]) => [must(parseSquare(a), a), must(parseSquare(b), b)]),
  };
  for (const square of squaresOn(grid)) {
    const [row, column] = [rowOf(square) - 1, columnOf(square) - 1];
    grid.terrain[square] = must(TERRAIN_SYMBOLS[layout.terrain[row]?.[column] ?? ""], "terrain");
    grid.levels[square] = Number(layout.elevation?.[row]?.[column] ?? 1);
  }
  for (const square of layout.indoor.flatMap((area) => parseArea(area) ?? [])) grid.indoor[square] = 1;
  for (const kind of ["wall", "door", "window"] as const) {
    for (const run of layout[`${kind}s`] ?? [])
      for (const edge of parseEdges(run) ?? []) grid.walls[edge] = Barrier[kind];
  }
  for (const square of squaresOn(grid)) findPlainSteps(grid, square);
  return grid;
}

function stepBit(from: Square, to: Square): number {
  const offset = to - from + STRIDE + 1;
  return 1 << (3 * rowOf(offset) + columnOf(offset));
}

function findPlainSteps(grid: Grid, square: Square): void {
  const isPlain = (from: Square, to: Square): boolean =>
    from === to ||
    (terrainAt(grid, to) === Terrain.clear &&
      levelAt(grid, to) === levelAt(grid, from) &&
      barrierAt(grid, edgeBetween(from, to)) === Barrier.none);
  let bits = 0;
  for (const direction of DIRECTIONS) {
    const to = square + direction;
    const turn = square + columnOf(to) - columnOf(square);
    if (isPlain(square, turn) && isPlain(turn, to)) bits |= stepBit(square, to);
  }
  grid.plainSteps[square] = bits;
}

/** For neighbours. A step that is not plain may yet be clear. */
export function isPlainStep(grid: Grid, from: Square, to: Square): boolean {
  return ((grid.plainSteps[from] as number) & stepBit(from, to)) !== 0;
}

/** A copy with other terrain on some squares, and other barriers on some edges. Later changes lie on top. */
export function alteredGrid(
  printed: Grid,
  terrain: ReadonlyArray<readonly [Square, Terrain]>,
  barriers: ReadonlyArray<readonly [Edge, Barrier]>,
): Grid {
  const grid = {
    ...printed,
    terrain: printed.terrain.slice(),
    walls: printed.walls.slice(),
    plainSteps: printed.plainSteps.slice(),
  };
  const doubtStepsAround = (square: Square): void => {
    grid.plainSteps[square] = 0;
    for (const direction of DIRECTIONS) grid.plainSteps[square + direction] = 0;
  };
  for (const [square, kind] of terrain) {
    grid.terrain[square] = kind;
    doubtStepsAround(square);
  }
  for (const [edge, barrier] of barriers) {
    grid.walls[edge] = barrier;
    for (const side of sidesOf(edge)) doubtStepsAround(side);
  }
  return grid;
}

export function squaresOn(grid: Grid): Square[] {
  return rectangle(squareAt(1, 1), squareAt(grid.width, grid.height));
}

/** The squares of the map within `reach` of a square, that one included. */
export function squaresNear(grid: Grid, centre: Square, reach: number): Square[] {
  const [column, row] = [columnOf(centre), rowOf(centre)];
  return rectangle(
    squareAt(Math.max(1, column - reach), Math.max(1, row - reach)),
    squareAt(Math.min(grid.width, column + reach), Math.min(grid.height, row + reach)),
  );
}

export function terrainAt(grid: Grid, square: Square): Terrain {
  return (grid.terrain[square] ?? Terrain.offMap) as Terrain;
}

/** On the map, and not blocking. */
export function isOpenGround(grid: Grid, square: Square): boolean {
  const terrain = terrainAt(grid, square);
  return terrain !== Terrain.offMap && terrain !== Terrain.blocking;
}

/** The ground is level 1. */
export function levelAt(grid: Grid, square: Square): number {
  return grid.levels[square] ?? 0;
}

export function isIndoors(grid: Grid, square: Square): boolean {
  return grid.indoor[square] === 1;
}

export function barrierAt(grid: Grid, edge: Edge): Barrier {
  return (grid.walls[edge] ?? Barrier.none) as Barrier;
}

export function hasWall(grid: Grid, edge: Edge): boolean {
  return grid.walls[edge] === Barrier.wall;
}

/** A wall that touches an indoor square reaches the ceiling. */
export function isIndoorWall(grid: Grid, edge: Edge): boolean {
  return sidesOf(edge).some((square) => isIndoors(grid, square));
}

export function areStairs(grid: Grid, a: Square, b: Square): boolean {
  return grid.stairs.some(([one, other]) => (one === a && other === b) || (one === b && other === a));
}
