/**
 * The skirmish that is written three ways. Two sides of six take turns. In a turn, one unit steps to a free
 * square beside it, or shoots an enemy in range, and takes one of its 3 HP on a 4 or more. It lasts 180 moves.
 */
const WIDTH = 24;
const HEIGHT = 16;
export const MOVES = 180;
export const RANGE = 6;
export const HITS_ON = 4;

export interface Unit {
  id: number;
  seat: number;
  x: number;
  y: number;
  hp: number;
}

/** A step to a square, or a shot at a unit. Some fifty are listed for each one made, so it is packed in a number. */
export type Move = number;

const NO_TARGET = 15;

function packed(unit: number, target: number, x: number, y: number): Move {
  return unit | (target << 4) | (x << 8) | (y << 16);
}

export function unpacked(move: Move): { unit: number; target: number | null; x: number; y: number } {
  const target = (move >> 4) & 15;
  return {
    unit: move & 15,
    target: target === NO_TARGET ? null : target,
    x: (move >> 8) & 255,
    y: move >> 16,
  };
}

export interface Ending {
  moves: number;
  units: Unit[];
}

export function startingUnits(): Unit[] {
  return Array.from({ length: 12 }, (_, id) => ({
    id,
    seat: id % 2,
    x: id % 2 === 0 ? 8 : 15,
    y: 2 + 2 * (id >> 1),
    hp: 3,
  }));
}

/** Adds what one unit may do. All three versions list their moves with this, so they differ only in the rest. */
export function addMoves(moves: Move[], units: readonly Unit[], unit: Unit, range: number): void {
  // A bit for each of the nine squares around the unit, its own included.
  let taken = 0;
  for (const { id, seat, x, y, hp } of units) {
    if (hp <= 0) continue;
    const distance = Math.max(Math.abs(x - unit.x), Math.abs(y - unit.y));
    if (distance <= 1) taken |= 1 << (3 * (y - unit.y + 1) + x - unit.x + 1);
    if (seat !== unit.seat && distance <= range) moves.push(packed(unit.id, id, x, y));
  }
  for (let y = unit.y - 1, square = 0; y <= unit.y + 1; y++) {
    for (let x = unit.x - 1; x <= unit.x + 1; x++, square++) {
      const isOnField = x >= 0 && y >= 0 && x < WIDTH && y < HEIGHT;
      if (isOnField && (taken & (1 << square)) === 0) moves.push(packed(unit.id, NO_TARGET, x, y));
    }
  }
}

export function plainMoves(units: readonly Unit[], seat: number): Move[] {
  const moves: Move[] = [];
  for (const unit of units) if (unit.seat === seat && unit.hp > 0) addMoves(moves, units, unit, RANGE);
  return moves;
}

export function isWipedOut(units: readonly Unit[], seat: number): boolean {
  return units.every((unit) => unit.seat !== seat || unit.hp <= 0);
}
