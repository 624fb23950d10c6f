import {
  Barrier,
  barrierAt,
  type Grid,
  isIndoors,
  isIndoorWall,
  levelAt,
  Terrain,
  terrainAt,
} from "../../../boards/square/grid.ts";
import { squaresAreAdjacent } from "../../../boards/square/ground.ts";
import { Rating, trace, worse } from "../../../boards/square/lines.ts";
import { columnOf, edgeBetween, type Square, squaresAreInLine } from "../../../boards/square/squares.ts";
import { monsterAt, objectAt, victimAt } from "../model/map.ts";
import { defenseValue } from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import { isSolid } from "./footing.ts";
import { combatRule, unconfirmed } from "./sections.ts";
import { groundOf } from "./values.ts";

/** What the map means to one line of fire. */
class Line {
  readonly #table: Table;
  readonly #grid: Grid;
  readonly #shooter: Monster;
  readonly #target: Monster;
  readonly #low: number;
  readonly #high: number;

  constructor(table: Table, shooter: Monster, target: Monster) {
    this.#table = table;
    this.#grid = groundOf(table);
    this.#shooter = shooter;
    this.#target = target;
    this.#low = Math.min(levelAt(this.#grid, shooter.at), levelAt(this.#grid, target.at));
    this.#high = Math.max(levelAt(this.#grid, shooter.at), levelAt(this.#grid, target.at));
  }

  rate(): Rating {
    const { at: end, soaring } = this.#target;
    let rating: Rating =
      !soaring && terrainAt(this.#grid, end) === Terrain.hindering ? Rating.hindered : Rating.clear;
    let previous = this.#shooter.at;
    for (const square of trace(previous, end)) {
      rating = worse(rating, this.#crossing(previous, square));
      if (square !== end) rating = worse(rating, this.#inside(square));
      if (rating === Rating.blocked) break;
      previous = square;
    }
    return rating;
  }

  #inside(square: Square): Rating {
    if (this.#isBlocking(square) || this.#hasFigure(square) || this.#screensTarget(square))
      return Rating.blocked;
    return this.#hinders(square) ? Rating.hindered : Rating.clear;
  }

  #crossing(from: Square, to: Square): Rating {
    if (squaresAreInLine(from, to)) return this.#isWalled(from, to) ? Rating.blocked : Rating.clear;
    const across = columnOf(to) - columnOf(from);
    const sides = [from + across, to - across];
    const blocking = sides.filter(
      (side) => this.#isBlocking(side) || this.#isWalled(from, side) || this.#isWalled(side, to),
    );
    if (blocking.length > 0 && sides.every((side) => blocking.includes(side) || this.#hasFigure(side)))
      return Rating.blocked;
    return sides.some((side) => this.#hinders(side)) ? Rating.hindered : Rating.clear;
  }

  #isWalled(a: Square, b: Square): boolean {
    const edge = edgeBetween(a, b);
    const barrier = barrierAt(this.#grid, edge);
    if (barrier === Barrier.none || barrier === Barrier.window) return false;
    return this.#target.soaring ? isIndoorWall(this.#grid, edge) : !(this.#isBelow(a) && this.#isBelow(b));
  }

  #isBlocking(square: Square): boolean {
    const isSolidGround = terrainAt(this.#grid, square) === Terrain.blocking;
    if (this.#target.soaring) return isSolidGround && isIndoors(this.#grid, square);
    const level = levelAt(this.#grid, square);
    return (level > this.#low && level >= this.#high) || (isSolidGround && !this.#isBelow(square));
  }

  #hasFigure(square: Square): boolean {
    const monster = monsterAt(this.#table, square);
    const blocks = monster !== undefined && isSolid(this.#table, monster);
    if (this.#target.soaring) return blocks && monster.soaring && this.#shooter.soaring;
    return (
      this.#isLevel(square) && ((blocks && !monster.soaring) || victimAt(this.#table, square) !== undefined)
    );
  }

  #screensTarget(square: Square): boolean {
    const { at, soaring } = this.#target;
    return (
      !soaring && objectAt(this.#table, square) !== undefined && squaresAreAdjacent(this.#grid, square, at)
    );
  }

  #hinders(square: Square): boolean {
    return (
      !this.#target.soaring && this.#isLevel(square) && terrainAt(this.#grid, square) === Terrain.hindering
    );
  }

  #isBelow(square: Square): boolean {
    return levelAt(this.#grid, square) < this.#low;
  }

  /** The line runs along one level, and this square is on it. */
  #isLevel(square: Square): boolean {
    return this.#low === this.#high && !this.#isBelow(square);
  }
}

export function lineBetween(table: Table, shooter: Monster, target: Monster): Rating {
  return new Line(table, shooter, target).rate();
}

export const lineOfFire = combatRule({
  id: "line-of-fire",
  name: "Line of fire",
  summary:
    "A line of fire joins the centres of two spaces. Walls, doors, blocking terrain, other monsters and victims block it. Where it passes exactly through a corner, it is blocked by blocking terrain on both sides, or on one side with a monster or a victim on the other, but not by two figures. Higher ground blocks a line between equal levels. Between different levels monsters do not block, but any other space as high as the upper figure does.",
  rulings: [
    "At a corner, a wall or higher ground counts as blocking terrain.",
    "Whatever lies below both ends of the line is ignored, and between levels victims do not block either.",
  ],
  unconfirmed: unconfirmed({
    recalled:
      "centre to centre, corners with blocking terrain or figures on both sides, and what blocks between levels",
  }),
});

export const cover = combatRule({
  id: "cover",
  name: "Hindering terrain",
  summary:
    "Hindering terrain anywhere on a line of fire gives the target +1 defense, once. The target's own space counts, and so does either side of a corner that the line passes through; the shooter's space does not. Between different levels, only the target's space counts.",
  unconfirmed: unconfirmed({
    recalled: "that the target's space counts",
    ours: "either side of a corner hinders",
  }),
  hooks: () => [defenseValue.add("always", (_table, { hindered }) => (hindered ? 1 : undefined))],
});
