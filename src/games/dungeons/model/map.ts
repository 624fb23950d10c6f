/** What stands where, what is next to what, and what can be seen. */
import { nextOnLine, trace } from "../../../boards/square/lines.ts";
import { columnOf, DIRECTIONS, distance, rowOf, type Square } from "../../../boards/square/squares.ts";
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
} from "../layout/dungeon.ts";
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
  return board.besideDoor[square] ? board.doors.filter(({ sides }) => sides.includes(square)) : [];
}

function isOpenBetween(scene: Scene, board: Board, from: Square, to: Square): boolean {
  if (!meet(board, from, to)) return false;
  if (!board.besideDoor[from] && !board.besideDoor[to]) return true;
  for (const door of doorsBetween(board, from, to)) if (isShut(scene, door)) return false;
  return true;
}

export function areAdjacent(scene: Scene, a: Square, b: Square): boolean {
  return distance(a, b) === 1 && isOpenBetween(scene, boardOf(scene), a, b);
}

function squaresBeside(scene: Scene, square: Square): Square[] {
  const board = boardOf(scene);
  return DIRECTIONS.map((step) => square + step).filter((next) => isOpenBetween(scene, board, square, next));
}

export function figureAt({ state }: Scene, square: Square): Figure | undefined {
  return state.figures.find(({ at }) => at === square);
}

export function figuresBeside(scene: Scene, square: Square): Figure[] {
  return scene.state.figures.filter((other) => isInside(other) && areAdjacent(scene, square, other.at));
}

function isEnemyBeside(scene: Scene, figure: Figure, square: Square, other: Figure): boolean {
  return other.side !== figure.side && areAdjacent(scene, square, other.at) && isInside(other);
}

export function enemiesBeside(scene: Scene, figure: Figure, square = figure.at): Figure[] {
  const enemies: Figure[] = [];
  for (const other of scene.state.figures)
    if (isEnemyBeside(scene, figure, square, other)) enemies.push(other);
  return enemies;
}

export function friendsBeside(scene: Scene, figure: Figure, square = figure.at): Figure[] {
  return figuresBeside(scene, square).filter((other) => other.side === figure.side && other !== figure);
}

export function isEngaged(scene: Scene, figure: Figure): boolean {
  if (!isInside(figure)) return false;
  for (const other of scene.state.figures) {
    if (isEnemyBeside(scene, figure, figure.at, other)) return true;
  }
  return false;
}

export function isAnyAt(pieces: ReadonlyArray<{ at: Square }>, square: Square): boolean {
  for (const { at } of pieces) if (at === square) return true;
  return false;
}

/** Floor, with nothing on it but perhaps the `mover`. */
export function isVacant(scene: Scene, square: Square, mover?: Figure): boolean {
  const { figures, tokens, chests, artifacts } = scene.state;
  if (!isFloor(boardOf(scene), square)) return false;
  for (const figure of figures) if (figure.at === square && figure !== mover) return false;
  return !isAnyAt(tokens, square) && !isAnyAt(chests, square) && !isAnyAt(artifacts, square);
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
  let squares = 0;
  for (let at = from; at !== to; at = nextOnLine(from, to, at)) squares++;
  return squares;
}

export function isWithin(from: Square, to: Square, range: number): boolean {
  return distance(from, to) <= range && rangeBetween(from, to) <= range;
}

/** Whether walls, shut doors and shadows leave the line open. */
export function canSee(scene: Scene, from: Square, to: Square): boolean {
  const board = boardOf(scene);
  for (let at = from; at !== to; ) {
    const next = nextOnLine(from, to, at);
    if (!isOpenBetween(scene, board, at, next)) return false;
    if (next !== to && board.ground[next] === Ground.shadow) return false;
    at = next;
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
