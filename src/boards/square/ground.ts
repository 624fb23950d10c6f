import {
  areStairs,
  Barrier,
  barrierAt,
  type Grid,
  isIndoors,
  isIndoorWall,
  isPlainStep,
  levelAt,
  Terrain,
  terrainAt,
} from "./grid.ts";
import { type Rater, Rating, rateCrossing, worse } from "./lines.ts";
import { distance, type Edge, type Square } from "./squares.ts";

/** What a mover passes as though it were not there, as bits that combine with `|`. */
export const Passes = {
  levels: 1,
  hindering: 2,
  water: 4,
  outdoorBlocking: 8,
  indoorBlocking: 16,
  outdoorWalls: 32,
  indoorWalls: 64,
} as const;

/** What the terrain means to one mover. A door is a wall here: who may open it is for the game to say. */
export class Ground implements Rater {
  readonly #grid: Grid;
  readonly #passes: number;

  constructor(grid: Grid, passes = 0) {
    this.#grid = grid;
    this.#passes = passes;
  }

  square(square: Square): Rating {
    switch (terrainAt(this.#grid, square)) {
      case Terrain.clear:
        return Rating.clear;
      case Terrain.hindering:
        return this.#passes & Passes.hindering ? Rating.clear : Rating.hindered;
      case Terrain.water:
        return this.#passes & (Passes.hindering | Passes.water) ? Rating.clear : Rating.hindered;
      case Terrain.blocking:
        return this.#unless(isIndoors(this.#grid, square) ? Passes.indoorBlocking : Passes.outdoorBlocking);
      case Terrain.offMap:
        return Rating.blocked;
    }
  }

  edge(edge: Edge): Rating {
    if (barrierAt(this.#grid, edge) === Barrier.none) return Rating.clear;
    return this.#unless(isIndoorWall(this.#grid, edge) ? Passes.indoorWalls : Passes.outdoorWalls);
  }

  /** The square that a step enters, and any change of level, apart from what the step crosses. */
  entry(from: Square, to: Square): Rating {
    const grid = this.#grid;
    const climbs = levelAt(grid, from) !== levelAt(grid, to) && !(this.#passes & Passes.levels);
    return climbs && !areStairs(grid, from, to) ? Rating.blocked : this.square(to);
  }

  step(from: Square, to: Square): Rating {
    if (isPlainStep(this.#grid, from, to)) return Rating.clear;
    const entered = this.entry(from, to);
    return entered === Rating.blocked ? entered : worse(entered, rateCrossing(from, to, this));
  }

  #unless(passed: number): Rating {
    return this.#passes & passed ? Rating.clear : Rating.blocked;
  }
}

/** Neighbours with no barrier or blocked corner between them, whatever their levels. */
export function squaresTouch(grid: Grid, a: Square, b: Square): boolean {
  if (distance(a, b) !== 1) return false;
  return isPlainStep(grid, a, b) || rateCrossing(a, b, new Ground(grid, Passes.hindering)) !== Rating.blocked;
}

export function squaresAreAdjacent(grid: Grid, a: Square, b: Square): boolean {
  return levelAt(grid, a) === levelAt(grid, b) && squaresTouch(grid, a, b);
}
