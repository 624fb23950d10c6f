/** The dungeon as plain data, and as lookup tables. */
import {
  columnOf,
  DIRECTIONS,
  type Edge,
  edgeBetween,
  edgeName,
  rectangle,
  rowOf,
  type Square,
  STRIDE,
  sidesOf,
  squareAt,
} from "../../../boards/square/squares.ts";

export const GROUNDS = [
  "wall",
  "clear",
  "hindering",
  "water",
  "crevasse",
  "shadow",
  "teleport",
  "vortex",
] as const;
export type GroundName = (typeof GROUNDS)[number];

/** How each is drawn in a file, in the same order. */
export const GROUND_SYMBOLS = "#.%~X:TV";

export const Ground = {
  wall: 0,
  clear: 1,
  hindering: 2,
  water: 3,
  crevasse: 4,
  shadow: 5,
  teleport: 6,
  vortex: 7,
} as const;

export type DoorKind = "wooden" | "iron";

export interface TileArea {
  kind: "chamber" | "hallway";
  /** Opposite corners. */
  from: Square;
  to: Square;
}

/** Never changed in place: a change makes a new one, so that its lookup tables can be kept. */
export interface Dungeon {
  terrain: string[];
  /** The central chamber comes first. */
  tiles: TileArea[];
  doors: Array<{ edge: Edge; kind: DoorKind }>;
  /** The squares where a team can come in or go out. */
  openings: Square[];
}

export interface Door {
  id: string;
  edge: Edge;
  sides: [Square, Square];
  kind: DoorKind;
}

export interface Tile extends TileArea {
  index: number;
  /** Those that are not wall. */
  squares: Square[];
  /** Its squares that lead straight on to another tile. */
  mouths: Square[];
}

/** Indexed by square. */
export interface Board {
  ground: Uint8Array;
  /** One more than the tile's index. */
  tileNumber: Uint16Array;
  /** A bit for each of DIRECTIONS in which walls and door frames allow a step. */
  links: Uint8Array;
  besideDoor: Uint8Array;
  tiles: Tile[];
  teleports: Square[];
  doors: Door[];
  /** By edge: its one door. */
  doorsOn: Map<Edge, Door[]>;
}

export const STRAIGHT: readonly number[] = DIRECTIONS.slice(0, 4);

const MOST_KEPT = 64;
const byIdentity = new WeakMap<Dungeon, Board>();
let latest: { dungeon: Dungeon; board: Board } | undefined;
const byContent = new Map<string, Board>();

/** Copies of a state hold copies of its dungeon, which share one board. */
export function boardFor(dungeon: Dungeon): Board {
  if (dungeon !== latest?.dungeon) latest = { dungeon, board: findBoard(dungeon) };
  return latest.board;
}

function areAlike<T>(
  these: readonly T[],
  those: readonly T[],
  isLike: (one: T, other: T) => boolean,
): boolean {
  return these.length === those.length && these.every((one, at) => isLike(one, those[at] as T));
}

function haveOneBoard(one: Dungeon, other: Dungeon): boolean {
  return (
    areAlike(one.terrain, other.terrain, (a, b) => a === b) &&
    areAlike(one.doors, other.doors, (a, b) => a.edge === b.edge && a.kind === b.kind) &&
    areAlike(one.tiles, other.tiles, (a, b) => a.from === b.from && a.to === b.to && a.kind === b.kind)
  );
}

function findBoard(dungeon: Dungeon): Board {
  if (latest && haveOneBoard(dungeon, latest.dungeon)) return latest.board;
  const known = byIdentity.get(dungeon);
  if (known) return known;
  const key = JSON.stringify(dungeon);
  const board = byContent.get(key) ?? buildBoard(dungeon);
  if (byContent.size >= MOST_KEPT) byContent.clear();
  byContent.set(key, board);
  byIdentity.set(dungeon, board);
  return board;
}

function buildBoard({ terrain, tiles, doors }: Dungeon): Board {
  const size = (terrain.length + 2) * STRIDE;
  const board: Board = {
    ground: new Uint8Array(size),
    tileNumber: new Uint16Array(size),
    links: new Uint8Array(size),
    besideDoor: new Uint8Array(size),
    tiles: [],
    teleports: [],
    doors: doors.map(({ edge, kind }) => ({ id: edgeName(edge), edge, sides: sidesOf(edge), kind })),
    doorsOn: new Map(),
  };
  for (const door of board.doors) board.doorsOn.set(door.edge, [door]);
  for (const [row, line] of terrain.entries()) {
    for (let column = 0; column < line.length; column++) {
      board.ground[squareAt(column + 1, row + 1)] = GROUND_SYMBOLS.indexOf(line.charAt(column));
    }
  }
  for (const { edge } of doors) for (const side of sidesOf(edge)) board.besideDoor[side] = 1;
  for (const [index, { kind, from, to }] of tiles.entries()) {
    const squares = rectangle(from, to).filter((square) => !isWall(board, square));
    for (const square of squares) board.tileNumber[square] = index + 1;
    board.teleports.push(...squares.filter((square) => board.ground[square] === Ground.teleport));
    board.tiles.push({ kind, from, to, index, squares, mouths: [] });
  }
  for (const tile of board.tiles) for (const square of tile.squares) link(board, tile, square);
  return board;
}

function link(board: Board, tile: Tile, square: Square): void {
  let links = 0;
  let isMouth = false;
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    const next = square + (DIRECTIONS[direction] as number);
    if (!meet(board, square, next)) continue;
    const isStraight = direction < STRAIGHT.length;
    if (isStraight || doorsBetween(board, square, next).length === 0) links |= 1 << direction;
    isMouth ||= isStraight && board.tileNumber[next] !== tile.index + 1;
  }
  board.links[square] = links;
  if (isMouth) tile.mouths.push(square);
}

export function isWall(board: Board, square: Square): boolean {
  return !board.ground[square];
}

/** Neither wall nor crevasse. */
export function isFloor(board: Board, square: Square): boolean {
  return !isWall(board, square) && board.ground[square] !== Ground.crevasse;
}

export function tileAt(board: Board, square: Square): Tile | undefined {
  const number = board.tileNumber[square];
  return number ? board.tiles[number - 1] : undefined;
}

/** Whether walls leave a way from a square to its neighbour: a corner between two of them does not. */
export function meet(board: Board, from: Square, to: Square): boolean {
  if (isWall(board, to)) return false;
  const across = columnOf(to) - columnOf(from);
  return across === 0 || to - from === across || !isWall(board, from + across) || !isWall(board, to - across);
}

const NO_DOORS: readonly Door[] = [];

/** The door on the edge between two neighbours, or those that end at the corner between them. */
export function doorsBetween(board: Board, from: Square, to: Square): readonly Door[] {
  if (!board.besideDoor[from] && !board.besideDoor[to]) return NO_DOORS;
  const across = columnOf(to) - columnOf(from);
  if (across === 0 || to - from === across) return board.doorsOn.get(edgeBetween(from, to)) ?? NO_DOORS;
  const isAtCorner = (side: Square): boolean =>
    side === from || side === to || side === from + across || side === to - across;
  return board.doors.filter(({ sides }) => sides.every(isAtCorner));
}

/** It joins two floor squares, with wall at both of its ends. */
export function isDoorway(board: Board, edge: Edge): boolean {
  const [a, b] = sidesOf(edge);
  const along = b - a === 1 ? STRIDE : 1;
  const isFramed = (end: number): boolean => isWall(board, a + end) || isWall(board, b + end);
  return isFloor(board, a) && isFloor(board, b) && isFramed(along) && isFramed(-along);
}

export function withGround(dungeon: Dungeon, changes: ReadonlyArray<readonly [Square, number]>): Dungeon {
  const rows = dungeon.terrain.map((row) => [...row]);
  for (const [square, ground] of changes) {
    rows[rowOf(square) - 1]?.splice(columnOf(square) - 1, 1, GROUND_SYMBOLS.charAt(ground));
  }
  return { ...dungeon, terrain: rows.map((row) => row.join("")) };
}
