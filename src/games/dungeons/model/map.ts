/** What stands where, what is next to what, and what can be seen. */
import { trace } from "../../../boards/square/lines.ts";
import {
  columnOf,
  DIRECTIONS,
  distance,
  rowOf,
  type Square,
  sidesOf,
} from "../../../boards/square/squares.ts";
import {
  type Board,
  boardFor,
  type Door,
  doorsBetween,
  Ground,
  isFloor,
  meet,
  type Tile,
  tileAt,
} from "./dungeon.ts";
import { isInside, isIntangible } from "./figures.ts";
import type { Figure, Scene } from "./state.ts";

export function boardOf({ state }: Scene): Board {
  return boardFor(state.dungeon);
}

/** Within the map's edges, even if it is rock. */
export function isOnMap({ state }: Scene, square: Square): boolean {
  return state.dungeon.terrain[rowOf(square) - 1]?.[columnOf(square) - 1] !== undefined;
}

export function tileOf(scene: Scene, square: Square): Tile | undefined {
  return tileAt(boardOf(scene), square);
}

export function shareTile(scene: Scene, a: Square, b: Square): boolean {
  const { tileNumber } = boardOf(scene);
  return tileNumber[a] === tileNumber[b];
}

export function isShut({ state }: Scene, door: Door): boolean {
  return state.doors[door.id] === undefined;
}

/** The doors that a figure on this square can reach. */
export function doorsAt(scene: Scene, square: Square): Door[] {
  const board = boardOf(scene);
  return board.besideDoor[square] ? board.doors.filter(({ edge }) => sidesOf(edge).includes(square)) : [];
}

function isOpenBetween(scene: Scene, board: Board, from: Square, to: Square): boolean {
  if (!meet(board, from, to)) return false;
  for (const door of doorsBetween(board, from, to)) if (isShut(scene, door)) return false;
  return true;
}

export function areAdjacent(scene: Scene, a: Square, b: Square): boolean {
  return distance(a, b) === 1 && isOpenBetween(scene, boardOf(scene), a, b);
}

export function squaresBeside(scene: Scene, square: Square): Square[] {
  const board = boardOf(scene);
  return DIRECTIONS.map((step) => square + step).filter((next) => isOpenBetween(scene, board, square, next));
}

export function figureAt({ state }: Scene, square: Square): Figure | undefined {
  return state.figures.find(({ at }) => at === square);
}

export function figuresBeside(scene: Scene, square: Square): Figure[] {
  return scene.state.figures.filter((other) => isInside(other) && areAdjacent(scene, square, other.at));
}

export function enemiesBeside(scene: Scene, figure: Figure, square = figure.at): Figure[] {
  return scene.state.figures.filter(
    (other) => other.side !== figure.side && isInside(other) && areAdjacent(scene, square, other.at),
  );
}

export function friendsBeside(scene: Scene, figure: Figure, square = figure.at): Figure[] {
  return figuresBeside(scene, square).filter((other) => other.side === figure.side && other !== figure);
}

export function isEngaged(scene: Scene, figure: Figure): boolean {
  if (!isInside(figure)) return false;
  for (const other of scene.state.figures) {
    if (other.side !== figure.side && isInside(other) && areAdjacent(scene, figure.at, other.at)) return true;
  }
  return false;
}

/** Floor, with nothing on it. */
export function isVacant(scene: Scene, square: Square): boolean {
  const { figures, tokens, chests, artifacts } = scene.state;
  const isHere = ({ at }: { at: Square }): boolean => at === square;
  return (
    isFloor(boardOf(scene), square) &&
    !(figures.some(isHere) || tokens.some(isHere) || chests.some(isHere) || artifacts.some(isHere))
  );
}

export function vacanciesBeside(scene: Scene, square: Square): Square[] {
  return squaresBeside(scene, square).filter((next) => isVacant(scene, next));
}

export function isHindering(scene: Scene, square: Square): boolean {
  return (
    boardOf(scene).ground[square] === Ground.hindering ||
    scene.state.artifacts.some(({ at }) => at === square)
  );
}

/** How many squares the line between two centres crosses. */
export function rangeBetween(from: Square, to: Square): number {
  return trace(from, to).length;
}

export function isWithin(from: Square, to: Square, range: number): boolean {
  return distance(from, to) <= range && rangeBetween(from, to) <= range;
}

/** Whether walls, shut doors and shadows leave the line open. */
export function canSee(scene: Scene, from: Square, to: Square): boolean {
  const board = boardOf(scene);
  let previous = from;
  for (const square of trace(from, to)) {
    if (!isOpenBetween(scene, board, previous, square)) return false;
    if (square !== to && board.ground[square] === Ground.shadow) return false;
    previous = square;
  }
  return true;
}

/** The first solid figure on the line between two squares, other than `ignored`. */
export function figureBetween(scene: Scene, from: Square, to: Square, ignored?: Figure): Figure | undefined {
  for (const square of trace(from, to)) {
    const figure = square === to ? undefined : figureAt(scene, square);
    if (figure && figure !== ignored && !isIntangible(scene, figure)) return figure;
  }
  return undefined;
}

export function isHindered(scene: Scene, from: Square, to: Square): boolean {
  return trace(from, to).some((square) => isHindering(scene, square));
}
