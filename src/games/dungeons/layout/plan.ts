/** Tiles laid on a lattice of five-square cells, and the dungeon that they make. */
import { type Square, squareAt } from "../../../boards/square/squares.ts";
import { CHAMBERS } from "./chambers.ts";
import type { Dungeon, TileArea } from "./dungeon.ts";

const SIDE = 5;
const MIDDLE = 2;

export interface Cell {
  x: number;
  y: number;
  /** A hallway runs across or down. */
  shape: "chamber" | "across" | "down";
  /** For an entrance hallway, the way out, as an index of HEADINGS. */
  out: number | null;
  /** Which of the chambers it is. */
  design: number;
  laidBy: number;
}

/** Tiles go from 1 to these. Entrance hallways may also go in the ring around them. */
export interface Lattice {
  across: number;
  down: number;
}

const HEADINGS = [
  { dx: 1, dy: 0, shape: "across" },
  { dx: -1, dy: 0, shape: "across" },
  { dx: 0, dy: 1, shape: "down" },
  { dx: 0, dy: -1, shape: "down" },
] as const;

type Heading = (typeof HEADINGS)[number];

export function latticeFor(tiles: number): Lattice {
  if (tiles <= 10) return { across: 4, down: 3 };
  return tiles <= 18 ? { across: 6, down: 4 } : { across: 9, down: 6 };
}

export function centralChamber({ across, down }: Lattice): Cell {
  return {
    x: Math.ceil(across / 2),
    y: Math.ceil(down / 2),
    shape: "chamber",
    out: null,
    design: 0,
    laidBy: -1,
  };
}

function cellAt(plan: readonly Cell[], x: number, y: number): Cell | undefined {
  return plan.find((cell) => cell.x === x && cell.y === y);
}

function opensTo(cell: Cell, heading: Heading): boolean {
  return cell.shape === "chamber" || cell.shape === heading.shape;
}

/** Tiles join wherever both are open. */
function joinedTo(plan: readonly Cell[], cell: Cell, heading: Heading): Cell | undefined {
  const next = cellAt(plan, cell.x + heading.dx, cell.y + heading.dy);
  return next && opensTo(cell, heading) && opensTo(next, heading) ? next : undefined;
}

export function joinsOf(plan: readonly Cell[], cell: Cell): Cell[] {
  return HEADINGS.flatMap((heading) => joinedTo(plan, cell, heading) ?? []);
}

/** Every way to lay one more tile so that it can be walked to. */
export function tilePlaces(plan: readonly Cell[], { across, down }: Lattice, laidBy: number): Cell[] {
  const places: Cell[] = [];
  for (let y = 1; y <= down; y++) {
    for (let x = 1; x <= across; x++) {
      if (cellAt(plan, x, y)) continue;
      for (const shape of ["chamber", "across", "down"] as const) {
        const cell = { x, y, shape, out: null, design: plan.length, laidBy };
        if (HEADINGS.some((heading) => joinedTo(plan, cell, heading))) places.push(cell);
      }
    }
  }
  return places;
}

/** Every hallway that would lead outside from one chamber; failing that, from the end of another hallway. */
export function entrancePlaces(plan: readonly Cell[], laidBy: number): Cell[] {
  const isKeptClear = (x: number, y: number): boolean =>
    plan.some(
      ({ out, ...cell }) =>
        out !== null && cell.x + (HEADINGS[out]?.dx ?? 0) === x && cell.y + (HEADINGS[out]?.dy ?? 0) === y,
    );
  const leadingFrom = (cell: Cell): Cell[] =>
    HEADINGS.flatMap((heading, out) => {
      const [x, y] = [cell.x + heading.dx, cell.y + heading.dy];
      const isFree =
        !cellAt(plan, x, y) && !cellAt(plan, x + heading.dx, y + heading.dy) && !isKeptClear(x, y);
      return cell.out === null && isFree && opensTo(cell, heading)
        ? { x, y, shape: heading.shape, out, design: 0, laidBy }
        : [];
    });
  const fromChambers = plan.filter(({ shape }) => shape === "chamber").flatMap(leadingFrom);
  return fromChambers.length > 0 ? fromChambers : plan.flatMap(leadingFrom);
}

function squareIn({ x, y }: Cell, column: number, row: number): Square {
  return squareAt(x * SIDE + column + 1, y * SIDE + row + 1);
}

export function centreOf(cell: Cell): Square {
  return squareIn(cell, MIDDLE, MIDDLE);
}

export function areaOf(cell: Cell): TileArea {
  const [left, top] = [cell.shape === "down" ? 1 : 0, cell.shape === "across" ? 1 : 0];
  return {
    kind: cell.shape === "chamber" ? "chamber" : "hallway",
    from: squareIn(cell, left, top),
    to: squareIn(cell, SIDE - 1 - left, SIDE - 1 - top),
  };
}

/** A hallway narrows to one square at each end, which is where doors go. */
function hallwaySymbol(along: number, aside: number): string {
  const isEnd = along === 0 || along === SIDE - 1;
  return Math.abs(aside - MIDDLE) <= (isEnd ? 0 : 1) ? "." : "#";
}

function symbolOf(plan: readonly Cell[], cell: Cell, column: number, row: number): string {
  if (cell.shape === "across") return hallwaySymbol(column, row);
  if (cell.shape === "down") return hallwaySymbol(row, column);
  // Of two chambers side by side, one has the wall between them, with a gap in it.
  const isChamber = (dx: number, dy: number): boolean =>
    cellAt(plan, cell.x + dx, cell.y + dy)?.shape === "chamber";
  if (column === 0 && row !== MIDDLE && isChamber(-1, 0)) return "#";
  if (row === 0 && column !== MIDDLE && isChamber(0, -1)) return "#";
  // Chambers that touch only at a corner have two walls meeting there, so they need none of their own.
  return CHAMBERS[cell.design % CHAMBERS.length]?.[row]?.charAt(column) ?? ".";
}

export function drawPlan(plan: readonly Cell[], { across, down }: Lattice): Dungeon {
  const rows = Array.from({ length: (down + 2) * SIDE }, () => Array<string>((across + 2) * SIDE).fill("#"));
  for (const cell of plan) {
    for (let row = 0; row < SIDE; row++) {
      const line = rows[cell.y * SIDE + row] ?? [];
      for (let column = 0; column < SIDE; column++)
        line[cell.x * SIDE + column] = symbolOf(plan, cell, column, row);
    }
  }
  return {
    terrain: rows.map((row) => row.join("")),
    tiles: plan.map(areaOf),
    doors: [],
    openings: plan.flatMap((cell) => {
      const heading = cell.out === null ? undefined : HEADINGS[cell.out];
      return heading ? squareIn(cell, MIDDLE + MIDDLE * heading.dx, MIDDLE + MIDDLE * heading.dy) : [];
    }),
  };
}
