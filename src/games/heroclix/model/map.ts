import {
  editableCopy,
  type Grid,
  hasWall,
  isOpenGround,
  levelAt,
  Terrain,
  terrainAt,
} from "../../../boards/square/grid.ts";
import { type Rater, Rating, rateCrossing } from "../../../boards/square/lines.ts";
import {
  distance,
  type Edge,
  edgeBetween,
  NOWHERE,
  type Square,
  STRIDE,
} from "../../../boards/square/squares.ts";
import type { Battlefield } from "./content.ts";
import { cardOf, isOnMap } from "./figures.ts";
import type { Figure, GameObject, Marker, Scene, TerrainChanges } from "./state.ts";

const MARKER_TERRAIN: Record<Marker["kind"], Terrain> = {
  smoke: Terrain.hindering,
  barrier: Terrain.blocking,
  debris: Terrain.hindering,
  clear: Terrain.clear,
  hindering: Terrain.hindering,
  water: Terrain.water,
  blocking: Terrain.blocking,
};

const changedGrids = new WeakMap<TerrainChanges, Grid>();

export function battlefieldOf({ state, content }: Scene): Battlefield {
  return content.maps[state.map] as Battlefield;
}

/** The map as it is now, with its markers and broken walls. */
export function gridOf(scene: Scene): Grid {
  const changes = scene.state.terrain;
  const printed = battlefieldOf(scene).grid;
  if (changes.markers.length === 0 && changes.walls.length === 0) return printed;
  let grid = changedGrids.get(changes);
  if (!grid) {
    grid = editableCopy(printed);
    for (const { square, kind } of changes.markers) grid.terrain[square] = MARKER_TERRAIN[kind];
    for (const { edge, standing } of changes.walls) grid.walls[edge] = Number(standing);
    changedGrids.set(changes, grid);
  }
  return grid;
}

/** Of the markers stacked on a square, the only one that has any effect. */
export function topMarker({ state }: Scene, square: Square): Marker | undefined {
  return state.terrain.markers.findLast((marker) => marker.square === square);
}

export function addMarker({ state }: Scene, marker: Marker): void {
  state.terrain = { ...state.terrain, markers: [...state.terrain.markers, marker] };
}

export function removeMarkers({ state }: Scene, goes: (marker: Marker) => boolean): void {
  const markers = state.terrain.markers.filter((marker) => !goes(marker));
  if (markers.length < state.terrain.markers.length) state.terrain = { ...state.terrain, markers };
}

export function setWall({ state }: Scene, edge: Edge, standing: boolean): void {
  const others = state.terrain.walls.filter((wall) => wall.edge !== edge);
  state.terrain = { ...state.terrain, walls: [...others, { edge, standing }] };
}

/** The squares that its base covers, or would cover from `at`. */
export function squaresOf(scene: Scene, figure: Figure, at = figure.at): Square[] {
  const { base } = cardOf(scene, figure);
  return base.length === 1 ? [at] : base.map((offset) => at + offset);
}

export function hasLargeBase(scene: Scene, figure: Figure): boolean {
  return cardOf(scene, figure).base.length > 1;
}

export function figureAt(scene: Scene, square: Square): Figure | undefined {
  for (const figure of scene.state.figures) {
    const offset = square - figure.at;
    if (offset < 0 || !isOnMap(figure)) continue;
    if (offset === 0 || (hasLargeBase(scene, figure) && cardOf(scene, figure).base.includes(offset)))
      return figure;
  }
  return undefined;
}

export function objectAt({ state }: Scene, square: Square): GameObject | undefined {
  return state.objects.find(({ at }) => at === square);
}

export function objectsOnMap({ state }: Scene): GameObject[] {
  return state.objects.filter(({ at }) => at !== NOWHERE);
}

export function hasRoomForObject(scene: Scene, square: Square): boolean {
  return isOpenGround(gridOf(scene), square) && !objectAt(scene, square);
}

/** Whether its base could rest with its top left on `at`: on open ground, level, across no wall. */
export function fitsGround(scene: Scene, figure: Figure, at: Square): boolean {
  const grid = gridOf(scene);
  if (!hasLargeBase(scene, figure)) return isOpenGround(grid, at);
  const squares = squaresOf(scene, figure, at);
  const walledOff = (a: Square, b: Square): boolean =>
    squares.includes(b) && hasWall(grid, edgeBetween(a, b));
  return squares.every(
    (square) =>
      isOpenGround(grid, square) &&
      levelAt(grid, square) === levelAt(grid, at) &&
      !walledOff(square, square + 1) &&
      !walledOff(square, square + STRIDE),
  );
}

/** As `fitsGround`, and with nobody else in the way. */
export function canStandAt(scene: Scene, figure: Figure, at: Square): boolean {
  return (
    fitsGround(scene, figure, at) &&
    squaresOf(scene, figure, at).every((square) => (figureAt(scene, square) ?? figure) === figure)
  );
}

class Obstacles implements Rater {
  readonly #grid: Grid;

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  square(square: Square): Rating {
    return terrainAt(this.#grid, square) === Terrain.blocking ? Rating.blocked : Rating.clear;
  }

  edge(edge: Edge): Rating {
    return hasWall(this.#grid, edge) ? Rating.blocked : Rating.clear;
  }
}

/** Neighbours with no wall or blocked corner between them, whatever their levels. */
export function squaresTouch(grid: Grid, a: Square, b: Square): boolean {
  return distance(a, b) === 1 && rateCrossing(a, b, new Obstacles(grid)) !== Rating.blocked;
}

export function squaresAreAdjacent(grid: Grid, a: Square, b: Square): boolean {
  return levelAt(grid, a) === levelAt(grid, b) && squaresTouch(grid, a, b);
}

/** Whether some square of one base and some square of the other pass a test for neighbours. */
export function basesMeet(
  scene: Scene,
  a: Figure,
  b: Figure,
  test: (grid: Grid, a: Square, b: Square) => boolean,
): boolean {
  if (a === b || !isOnMap(a) || !isOnMap(b)) return false;
  if (!hasLargeBase(scene, a) && !hasLargeBase(scene, b)) {
    return distance(a.at, b.at) === 1 && test(gridOf(scene), a.at, b.at);
  }
  const [grid, others] = [gridOf(scene), squaresOf(scene, b)];
  return squaresOf(scene, a).some((square) => others.some((other) => test(grid, square, other)));
}

export function areAdjacent(scene: Scene, a: Figure, b: Figure): boolean {
  return basesMeet(scene, a, b, squaresAreAdjacent);
}

export function areAdjacentFriends(scene: Scene, a: Figure, b: Figure): boolean {
  return a.side === b.side && areAdjacent(scene, a, b);
}

export function adjacentFriends(scene: Scene, figure: Figure): Figure[] {
  return scene.state.figures.filter((other) => areAdjacentFriends(scene, figure, other));
}

export function adjacentEnemies(scene: Scene, figure: Figure): Figure[] {
  return scene.state.figures.filter(
    (other) => other.side !== figure.side && areAdjacent(scene, figure, other),
  );
}

export function isEngaged(scene: Scene, figure: Figure): boolean {
  return scene.state.figures.some((other) => other.side !== figure.side && areAdjacent(scene, figure, other));
}

/** Whether its base, from `at`, covers the square or is adjacent to it. */
export function isWithinArm(scene: Scene, figure: Figure, square: Square, at = figure.at): boolean {
  const grid = gridOf(scene);
  return squaresOf(scene, figure, at).some((own) => own === square || squaresAreAdjacent(grid, own, square));
}

export function distanceBetween(scene: Scene, a: Figure, b: Figure): number {
  if (!hasLargeBase(scene, a) && !hasLargeBase(scene, b)) return distance(a.at, b.at);
  const others = squaresOf(scene, b);
  return Math.min(...squaresOf(scene, a).flatMap((square) => others.map((other) => distance(square, other))));
}

export function startingAreaOf(scene: Scene, figure: Figure): readonly Square[] {
  return battlefieldOf(scene).starts[scene.state.areas[figure.owner] ?? -1] ?? [];
}
