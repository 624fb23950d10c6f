import {
  type Grid,
  hasWall,
  isOpenGround,
  isPlainStep,
  Terrain,
  terrainAt,
} from "../../../boards/square/grid.ts";
import { Ground, Passes, squaresAreAdjacent } from "../../../boards/square/ground.ts";
import { Rating, rateCrossing } from "../../../boards/square/lines.ts";
import { Marks } from "../../../boards/square/marks.ts";
import { Step } from "../../../boards/square/paths.ts";
import {
  DIRECTIONS,
  type Edge,
  edgeBetween,
  type Square,
  squaresAreInLine,
} from "../../../boards/square/squares.ts";
import type { MoveStyle, Obstacle } from "../model/combat.ts";
import { cardOf, figuresOnMap } from "../model/figures.ts";
import { areAdjacent, fitsGround, gridOf, squaresOf } from "../model/map.ts";
import { holdsFast } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { Movement } from "../terms/improvements.ts";
import { movementOf } from "./improved.ts";
import { FROM_OTHER_EDITIONS, mapRule } from "./sections.ts";

const OCCUPIED = 1;
const IMPASSABLE = 2;
const BESIDE_ENEMY = 4;

const OUTDOORS = Passes.outdoorBlocking | Passes.outdoorWalls;

/** What the terrain means to a mover with this Improved Movement. */
function groundFor(grid: Grid, ignores: number): Ground {
  return new Ground(
    grid,
    (ignores & Movement.elevated && Passes.levels) |
      (ignores & Movement.hindering && Passes.hindering) |
      (ignores & Movement.water && Passes.water) |
      (ignores & Movement["outdoor-blocking"] && OUTDOORS) |
      (ignores & Movement.blocking && OUTDOORS | Passes.indoorBlocking | Passes.indoorWalls),
  );
}

/** Where one figure can step, and stop, in one move. */
export class Footing {
  /** The enemies that it starts next to. */
  readonly engaged: Figure[] = [];
  readonly destroys: boolean;
  readonly #table: Table;
  readonly #mover: Figure;
  readonly #grid: Grid;
  readonly #base: readonly number[];
  readonly #ignores: number;
  readonly #ground: Ground;
  /** The ground as it is for straight steps and for entering squares, which can smash through. */
  readonly #groundAhead: Ground;
  readonly #marks: Marks;

  constructor(table: Table, mover: Figure, style: MoveStyle, passengers: readonly Figure[] = []) {
    this.#table = table;
    this.#mover = mover;
    this.#grid = gridOf(table);
    this.#base = cardOf(table, mover).base;
    this.#ignores = movementOf(table, mover, style);
    this.destroys = (this.#ignores & Movement["destroy-blocking"]) !== 0;
    this.#ground = groundFor(this.#grid, this.#ignores);
    this.#groundAhead = this.destroys
      ? groundFor(this.#grid, this.#ignores | Movement.blocking)
      : this.#ground;
    this.#marks = new Marks(this.#grid);
    for (const other of figuresOnMap(table))
      if (other !== mover && !passengers.includes(other)) this.#mark(other);
  }

  get mustBreakAway(): boolean {
    if (!(this.#ignores & Movement.characters)) return this.engaged.length > 0;
    return this.engaged.some((enemy) => holdsFast.first(this.#table, { enemy, mover: this.#mover }));
  }

  isHinderedAt(at: Square): boolean {
    for (const offset of this.#base) if (this.#ground.square(at + offset) === Rating.hindered) return true;
    return false;
  }

  isFree(square: Square): boolean {
    return !this.#marks.has(square, OCCUPIED);
  }

  canEndAt(at: Square): boolean {
    if (this.#base.length === 1)
      return this.isFree(at) && (at === this.#mover.at || isOpenGround(this.#grid, at));
    for (const offset of this.#base) if (!this.isFree(at + offset)) return false;
    return at === this.#mover.at || fitsGround(this.#table, this.#mover, at);
  }

  readonly step = (from: Square, to: Square): Step => {
    const isPlain = this.#base.length === 1 && isPlainStep(this.#grid, from, to);
    if (isPlain && !this.#marks.has(to, IMPASSABLE | BESIDE_ENEMY)) return Step.goesOn;
    let hindered = false;
    let halted = false;
    for (const offset of this.#base) {
      const here = from + offset;
      const there = to + offset;
      const entered = this.#groundAhead.entry(here, there);
      if (entered === Rating.blocked || this.#marks.has(there, IMPASSABLE)) return Step.barred;
      const crossed = rateCrossing(
        here,
        there,
        squaresAreInLine(from, to) ? this.#groundAhead : this.#ground,
      );
      if (crossed === Rating.blocked) return Step.barred;
      hindered ||= entered === Rating.hindered || crossed === Rating.hindered;
      halted ||= this.#marks.has(there, BESIDE_ENEMY);
    }
    return halted || (hindered && !this.isHinderedAt(from)) ? Step.stops : Step.goesOn;
  };

  /** The walls and blocking squares that a path smashes through, each once. */
  obstaclesOn(path: readonly Square[]): Obstacle[] {
    if (!this.destroys) return [];
    const walls = new Set<Edge>();
    const squares = new Set<Square>();
    for (const [at, to] of path.entries()) {
      const from = path[at - 1];
      for (const offset of from === undefined ? [] : this.#base) {
        const edge = from && squaresAreInLine(from, to) && edgeBetween(from + offset, to + offset);
        if (edge && hasWall(this.#grid, edge)) walls.add(edge);
        if (terrainAt(this.#grid, to + offset) === Terrain.blocking) squares.add(to + offset);
      }
    }
    return [...[...squares].map((square) => ({ square })), ...[...walls].map((edge) => ({ edge }))];
  }

  #mark(other: Figure): void {
    const table = this.#table;
    const mover = this.#mover;
    const isEnemy = other.side !== mover.side;
    const slipsPast =
      this.#ignores & (Movement["move-through"] | Movement.characters) &&
      !holdsFast.first(table, { enemy: other, mover });
    const opposes = isEnemy && !slipsPast;
    const engaged = isEnemy && areAdjacent(table, mover, other);
    if (engaged) this.engaged.push(other);
    for (const square of squaresOf(table, other)) {
      this.#marks.add(square, opposes ? OCCUPIED | IMPASSABLE : OCCUPIED);
      if (!opposes || engaged) continue;
      for (const direction of DIRECTIONS) {
        if (squaresAreAdjacent(this.#grid, square, square + direction))
          this.#marks.add(square + direction, BESIDE_ENEMY);
      }
    }
  }
}

export const terrain = mapRule({
  id: "terrain",
  name: "Terrain",
  summary:
    "Entering hindering terrain from outside it ends a move, and starting a move in it halves speed. Water is hindering to movement but not to fire. Blocking terrain cannot be entered, and a wall stops both steps and fire across its edge. A diagonal step goes round whichever side of the corner is better: it is barred if both sides are blocked or walled, and ends the move if the better side is hindering. Where markers are stacked, only the top one counts.",
  rulings: [
    "A hindered corner, like a hindering square, does not stop a figure that is already in hindering terrain.",
  ],
  unconfirmed: FROM_OTHER_EDITIONS,
});

export const elevation = mapRule({
  id: "elevation",
  name: "Adjacency and elevation",
  summary:
    "A square is adjacent to the eight around it, except across a wall or a blocked corner, or on another level. A figure changes level only between the two squares of a flight of stairs. Figures on those two squares are not adjacent, but can make close attacks on each other.",
  unconfirmed: FROM_OTHER_EDITIONS,
});
