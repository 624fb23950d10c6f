import { type Grid, hasWall, isOpenGround, levelAt } from "../../../boards/square/grid.ts";
import { squaresAreAdjacent } from "../../../boards/square/ground.ts";
import { distance, edgeBetween, NOWHERE, type Square, STRIDE } from "../../../boards/square/squares.ts";
import { changedGrid } from "../../clix/terrain.ts";
import type { Battlefield } from "./content.ts";
import { cardOf, isOnMap } from "./figures.ts";
import type { Figure, GameObject, Scene } from "./state.ts";

export function battlefieldOf({ state, content }: Scene): Battlefield {
  return content.maps[state.map] as Battlefield;
}

/** The map as it is now, with its markers and broken walls. */
export function gridOf(scene: Scene): Grid {
  return changedGrid(battlefieldOf(scene).grid, scene.state.terrain);
}

/** The squares that its base covers, or would cover from `at`. */
export function squaresOf(scene: Scene, figure: Figure, at = figure.at): Square[] {
  const { base } = cardOf(scene, figure);
  return base.length === 1 ? [at] : base.map((offset) => at + offset);
}

export function hasLargeBase(scene: Scene, figure: Figure): boolean {
  return cardOf(scene, figure).base.length > 1;
}

/** The longer side of its base. */
export function spanOf(scene: Scene, figure: Figure): number {
  const { base } = cardOf(scene, figure).printed;
  return Math.max(base[0], base[1]);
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
