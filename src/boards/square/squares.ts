/**
 * A square is `row * STRIDE + column`, both counted from 1. It is the same number on every map, and every
 * square of a map has eight neighbours that can be looked up without a bounds check.
 */
export type Square = number;

/** The side that two squares share. */
export type Edge = number;

export const STRIDE = 256;
export const LONGEST_SIDE = 200;

/** Where things are when they are not on the map. */
export const NOWHERE: Square = 0;

/** What to add to a square for each neighbour, straight steps first. */
export const DIRECTIONS: readonly number[] = [
  1,
  -1,
  STRIDE,
  -STRIDE,
  STRIDE + 1,
  STRIDE - 1,
  -STRIDE + 1,
  -STRIDE - 1,
];

export function squareAt(column: number, row: number): Square {
  return row * STRIDE + column;
}

export function columnOf(square: Square): number {
  return square & (STRIDE - 1);
}

export function rowOf(square: Square): number {
  return square >> 8;
}

export function distance(a: Square, b: Square): number {
  return Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b)));
}

/** In the same row or column. */
export function squaresAreInLine(a: Square, b: Square): boolean {
  return columnOf(a) === columnOf(b) || rowOf(a) === rowOf(b);
}

/** The step that leads straight on from `from` through `to`, or diagonally on if they are not in line. */
export function directionAway(from: Square, to: Square): number {
  return Math.sign(columnOf(to) - columnOf(from)) + Math.sign(rowOf(to) - rowOf(from)) * STRIDE;
}

export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + ((column - 1) % 26));
  return column > 26 ? columnName(Math.floor((column - 1) / 26)) + letter : letter;
}

/** Column letter, row number: "C4". */
export function squareName(square: Square): string {
  return columnName(columnOf(square)) + rowOf(square);
}

export function parseSquare(name: string): Square | undefined {
  const [, letters, digits] = /^([A-Z]{1,2})\s*(\d{1,3})$/.exec(name.trim().toUpperCase()) ?? [];
  if (letters === undefined) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  const row = Number(digits);
  return column <= LONGEST_SIDE && row >= 1 && row <= LONGEST_SIDE ? squareAt(column, row) : undefined;
}

/** Every square of the rectangle with these opposite corners, row by row. */
export function rectangle(a: Square, b: Square): Square[] {
  const squares: Square[] = [];
  const [left, right] = [Math.min(columnOf(a), columnOf(b)), Math.max(columnOf(a), columnOf(b))];
  for (let row = Math.min(rowOf(a), rowOf(b)); row <= Math.max(rowOf(a), rowOf(b)); row++) {
    for (let column = left; column <= right; column++) squares.push(squareAt(column, row));
  }
  return squares;
}

/** "C4", or a rectangle: "A1:D2". */
export function parseArea(name: string): Square[] | undefined {
  const corners = name.split(/[:-]/).map(parseSquare);
  const [from, to] = [corners[0], corners.at(-1)];
  return from && to && corners.length <= 2 ? rectangle(from, to) : undefined;
}

/** The squares must share a side. */
export function edgeBetween(a: Square, b: Square): Edge {
  return a < b ? a * 2 + (b - a === 1 ? 0 : 1) : b * 2 + (a - b === 1 ? 0 : 1);
}

/** West then east, or north then south. */
export function sidesOf(edge: Edge): [Square, Square] {
  const square = edge >> 1;
  return [square, square + (edge & 1 ? STRIDE : 1)];
}

/** "E2|F2". */
export function edgeName(edge: Edge): string {
  return sidesOf(edge).map(squareName).join("|");
}

/** From a square's or an edge's name: "at E2", or "between E2 and F2". */
export function whereInWords(name: string): string {
  return name.includes("|") ? `between ${name.replace("|", " and ")}` : `at ${name}`;
}

const COMPASS: Record<string, number> = { north: -STRIDE, south: STRIDE, east: 1, west: -1 };

/** "E2|F2", or one side of a run of squares: "E2:E5 east". */
export function parseEdges(name: string): Edge[] | undefined {
  const [, area, side] = /^(.+?)\s+(north|south|east|west)$/.exec(name.trim().toLowerCase()) ?? [];
  const step = COMPASS[side ?? ""];
  if (area && step) return parseArea(area)?.map((square) => edgeBetween(square, square + step));
  const [a, b, extra] = name.split("|").map(parseSquare);
  const touch = a && b && extra === undefined && [1, STRIDE].includes(Math.abs(a - b));
  return touch ? [edgeBetween(a, b)] : undefined;
}
