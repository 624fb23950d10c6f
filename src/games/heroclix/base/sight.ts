import {
  type Grid,
  hasWall,
  isIndoors,
  isIndoorWall,
  levelAt,
  Terrain,
  terrainAt,
} from "../../../boards/square/grid.ts";
import { type Rater, Rating, rateLine, worse } from "../../../boards/square/lines.ts";
import { distance, type Edge, type Square, sidesOf } from "../../../boards/square/squares.ts";
import type { Obstacle, Reach } from "../model/combat.ts";
import { cardOf } from "../model/figures.ts";
import { figureAt, gridOf, objectAt, squaresOf } from "../model/map.ts";
import { defenseValue } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { Size, Targeting } from "../terms/improvements.ts";
import { targetingOf } from "./improved.ts";
import { combatRule, FROM_OTHER_EDITIONS } from "./sections.ts";
import { rangeOf } from "./values.ts";

/** Where lines are drawn from, worked out once for all of them. */
export interface Eye {
  /** Left out for a line drawn from a bare square. */
  figure?: Figure;
  squares: readonly Square[];
  range: number;
  /** Improved Targeting. */
  ignores: number;
  through?: Obstacle;
}

export function eyeOf(table: Table, figure: Figure, reach?: Reach): Eye {
  return {
    figure,
    squares: squaresOf(table, figure),
    range: rangeOf(table, figure, reach),
    ignores: targetingOf(table, figure, reach),
  };
}

function sizeOf(table: Table, figure: Figure | undefined): number {
  return figure ? cardOf(table, figure).size : Size.tiny;
}

function towers(table: Table, figure: Figure | undefined): boolean {
  return sizeOf(table, figure) >= Size.giant && !figure?.suppressed;
}

/** What each square and edge means to one line of fire. */
class Line implements Rater {
  readonly #table: Table;
  readonly #grid: Grid;
  readonly #eye: Eye;
  readonly #target: Figure | undefined;
  readonly #low: number;
  readonly #slopes: boolean;
  /** One end is a giant or a colossal. */
  readonly #lofty: boolean;

  constructor(table: Table, eye: Eye, from: Square, to: Square, target: Figure | undefined) {
    this.#table = table;
    this.#grid = gridOf(table);
    this.#eye = eye;
    this.#target = target;
    this.#low = Math.min(levelAt(this.#grid, from), levelAt(this.#grid, to));
    this.#slopes = levelAt(this.#grid, from) !== levelAt(this.#grid, to);
    this.#lofty = towers(table, eye.figure) || towers(table, target);
  }

  square(square: Square): Rating {
    const level = levelAt(this.#grid, square);
    const { ignores, through } = this.#eye;
    if (level < this.#low) return Rating.clear;
    if (level > this.#low && !this.#lofty && !(ignores & Targeting.elevated)) return Rating.blocked;
    if (terrainAt(this.#grid, square) === Terrain.blocking) {
      const pierced = through !== undefined && "square" in through && through.square === square;
      return pierced || this.#seesOver(isIndoors(this.#grid, square)) ? Rating.clear : Rating.blocked;
    }
    if (!(ignores & Targeting.characters) && this.#isScreenedAt(square)) return Rating.blocked;
    return this.#lofty || this.#slopes ? Rating.clear : this.cover(square);
  }

  edge(edge: Edge): Rating {
    if (!hasWall(this.#grid, edge)) return Rating.clear;
    const { through } = this.#eye;
    const pierced = through !== undefined && "edge" in through && through.edge === edge;
    const below = sidesOf(edge).every((side) => levelAt(this.#grid, side) < this.#low);
    return pierced || below || this.#seesOver(isIndoorWall(this.#grid, edge)) ? Rating.clear : Rating.blocked;
  }

  cover(square: Square): Rating {
    if (this.#eye.ignores & Targeting.hindering) return Rating.clear;
    const hinders =
      terrainAt(this.#grid, square) === Terrain.hindering ||
      objectAt(this.#table, square)?.weight === "heavy";
    return hinders ? Rating.hindered : Rating.clear;
  }

  #seesOver(indoors: boolean): boolean {
    return (this.#eye.ignores & Targeting.blocking) !== 0 || (this.#lofty && !indoors);
  }

  #isScreenedAt(square: Square): boolean {
    const table = this.#table;
    const third = figureAt(table, square);
    if (!third || third === this.#eye.figure || third === this.#target) return false;
    const size = sizeOf(table, third);
    if (this.#slopes && size < Size.giant) return false;
    return size >= Math.max(sizeOf(table, this.#eye.figure), sizeOf(table, this.#target));
  }
}

/** The best line that is within range, to any of these squares; undefined if none is. */
function bestLine(
  table: Table,
  eye: Eye,
  squares: readonly Square[],
  target: Figure | undefined,
): Rating | undefined {
  let best: Rating | undefined;
  for (const from of eye.squares) {
    for (const to of squares) {
      if (from === to) return Rating.clear;
      if (distance(from, to) > eye.range) continue;
      const line = new Line(table, eye, from, to, target);
      const rating = worse(rateLine(from, to, line), line.cover(to));
      if (rating === Rating.clear) return rating;
      if (best === undefined || rating < best) best = rating;
    }
  }
  return best;
}

export function lineToFigure(table: Table, eye: Eye, target: Figure): Rating | undefined {
  return bestLine(table, eye, squaresOf(table, target), target);
}

/** In range, and in line of fire. */
export function seesSquare(table: Table, eye: Eye, square: Square): boolean {
  const rating = bestLine(table, eye, [square], figureAt(table, square));
  return rating !== undefined && rating !== Rating.blocked;
}

export function isInRange(eye: Eye, square: Square): boolean {
  return eye.squares.some((from) => distance(from, square) <= eye.range);
}

/** The walls and blocking squares on, or at the corners of, the lines to a figure. */
export function obstaclesBetween(table: Table, eye: Eye, target: Figure): Obstacle[] {
  const grid = gridOf(table);
  const found: Obstacle[] = [];
  // Everything counts as hindering, so that both ways round each corner are looked at.
  const collector: Rater = {
    square(square) {
      if (terrainAt(grid, square) === Terrain.blocking) found.push({ square });
      return Rating.hindered;
    },
    edge(edge) {
      if (hasWall(grid, edge)) found.push({ edge });
      return Rating.hindered;
    },
  };
  for (const from of eye.squares) for (const to of squaresOf(table, target)) rateLine(from, to, collector);
  return found;
}

export const lineOfFire = combatRule({
  id: "line-of-fire",
  name: "Line of fire",
  summary:
    "Range counts squares, diagonals included, whatever is in the way. A line of fire joins the centres of two squares. It is blocked by a wall, by blocking terrain, and by any third figure that is at least as large as both ends. Where it passes exactly through a corner, it takes the better of the two sides. Anything below both ends is ignored, and ground above both ends blocks. Between different levels, the line is blocked by any other square above the lower end, by blocking terrain on the lower level, and by giants and colossals, but by no smaller figure.",
  rulings: ["A wall stands on the higher of the two squares that it divides."],
  unconfirmed: FROM_OTHER_EDITIONS,
});

export const cover = combatRule({
  id: "cover",
  name: "Hindering terrain",
  summary:
    "A line of fire is hindered by any hindering square that it crosses or ends in, but not by the one it starts from. The target of a hindered range attack has +1 defense, however many squares hinder. Between different levels, only the target's own square counts. Water does not hinder.",
  unconfirmed: FROM_OTHER_EDITIONS,
  hooks: () => [defenseValue.add("always", (_table, { hindered }) => (hindered ? 1 : undefined))],
});
