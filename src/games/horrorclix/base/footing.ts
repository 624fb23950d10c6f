import {
  Barrier,
  barrierAt,
  type Grid,
  isIndoors,
  isOpenGround,
  isPlainStep,
} from "../../../boards/square/grid.ts";
import { Ground, Passes, squaresAreAdjacent } from "../../../boards/square/ground.ts";
import { Rating } from "../../../boards/square/lines.ts";
import { Marks } from "../../../boards/square/marks.ts";
import { Step } from "../../../boards/square/paths.ts";
import { DIRECTIONS, edgeBetween, type Square, squaresAreInLine } from "../../../boards/square/squares.ts";
import type { MoveStyle } from "../model/combat.ts";
import { areAdjacent } from "../model/map.ts";
import { areOpposed, hasSymbol, isAlive, isIn, isOnMap } from "../model/monsters.ts";
import { slipsBy } from "../model/points.ts";
import type { Monster, Table, Victim } from "../model/state.ts";
import { mapRule, unconfirmed } from "./sections.ts";
import { groundOf } from "./values.ts";

/** What a leap or a hovering flier passes over. */
export const OVER_THE_TOP = Passes.levels | Passes.hindering | Passes.outdoorBlocking | Passes.outdoorWalls;

const NO_ROOM = 1;
const IMPASSABLE = 2;
const HALTS = 4;
const HOLDS_DOORS = 8;

/** Where one mover can step, and stop. */
export class Footing {
  readonly #grid: Grid;
  readonly #ground: Ground;
  readonly #marks: Marks;

  /** It knows only the terrain and the objects, until it is told of the figures. */
  constructor(table: Table, passes: number) {
    this.#grid = groundOf(table);
    this.#ground = new Ground(this.#grid, passes);
    this.#marks = new Marks(this.#grid);
    for (const object of table.state.objects) {
      if (object.kind === "portal") continue;
      const over = isIndoors(this.#grid, object.at) ? Passes.indoorBlocking : Passes.outdoorBlocking;
      this.#marks.add(object.at, object.kind === "tree" && !(passes & over) ? NO_ROOM | IMPASSABLE : NO_ROOM);
    }
  }

  static ofVictim(table: Table, victim: Victim): Footing {
    const footing = new Footing(table, 0);
    for (const other of table.state.victims)
      if (other !== victim) footing.#marks.add(other.at, NO_ROOM | IMPASSABLE | HOLDS_DOORS);
    for (const monster of table.state.monsters) {
      if (!isOnMap(monster)) continue;
      const isInTheWay = isSolid(table, monster) && !monster.soaring;
      footing.#marks.add(monster.at, isInTheWay ? NO_ROOM | IMPASSABLE | HOLDS_DOORS : NO_ROOM);
    }
    return footing;
  }

  /** `soars` says how the move ends. A change of mode comes whenever it suits the mover. */
  static ofMonster(table: Table, mover: Monster, style: MoveStyle, soars = false): Footing {
    const footing = new Footing(table, passesOf(table, mover, style));
    const aloft = soars && mover.soaring;
    const overFigures = style.leaps !== undefined || (hasSymbol(table, mover, "flight") && !aloft);
    const strides = hasSymbol(table, mover, "giant");
    const halts = !slipsBy.first(table, { figure: mover });
    for (const { at } of table.state.victims) {
      footing.#marks.add(at, soars ? NO_ROOM : overFigures ? HOLDS_DOORS : HALTS | HOLDS_DOORS);
    }
    for (const other of table.state.monsters) {
      if (other === mover || !isOnMap(other)) continue;
      const opposes = areOpposed(mover, other) && isSolid(table, other) && other.soaring === aloft;
      footing.#marks.add(other.at, opposes ? NO_ROOM | HOLDS_DOORS : NO_ROOM);
      if (!opposes || overFigures || (strides && !hasSymbol(table, other, "giant"))) continue;
      footing.#marks.add(other.at, IMPASSABLE);
      if (halts && !areAdjacent(table, mover, other)) footing.#haltBeside(other);
    }
    if (soars) footing.#roof(aloft ? IMPASSABLE : NO_ROOM);
    return footing;
  }

  isHinderedAt(square: Square): boolean {
    return this.#ground.square(square) === Rating.hindered;
  }

  canEndAt(square: Square): boolean {
    return !this.#marks.has(square, NO_ROOM) && isOpenGround(this.#grid, square);
  }

  readonly step = (from: Square, to: Square): Step => {
    if (isPlainStep(this.#grid, from, to) && !this.#marks.has(to, IMPASSABLE | HALTS)) return Step.goesOn;
    if (this.#marks.has(to, IMPASSABLE)) return Step.barred;
    let rating = this.#ground.step(from, to);
    if (rating === Rating.blocked && this.#opensDoor(from, to)) rating = this.#ground.entry(from, to);
    if (rating === Rating.blocked) return Step.barred;
    return this.#marks.has(to, HALTS) || (rating === Rating.hindered && !this.isHinderedAt(from))
      ? Step.stops
      : Step.goesOn;
  };

  #opensDoor(from: Square, to: Square): boolean {
    if (!squaresAreInLine(from, to) || barrierAt(this.#grid, edgeBetween(from, to)) !== Barrier.door)
      return false;
    return !this.#marks.has(from, HOLDS_DOORS) && !this.#marks.has(to, HOLDS_DOORS);
  }

  #haltBeside({ at, soaring }: Monster): void {
    for (const direction of DIRECTIONS) {
      if (soaring || squaresAreAdjacent(this.#grid, at, at + direction))
        this.#marks.add(at + direction, HALTS);
    }
  }

  #roof(mark: number): void {
    const { indoor } = this.#grid;
    for (let square = indoor.indexOf(1); square >= 0; square = indoor.indexOf(1, square + 1))
      this.#marks.add(square, mark);
  }
}

/** The dead and the intangible block nothing. */
export function isSolid(table: Table, monster: Monster): boolean {
  return isAlive(monster) && !isIn(table, monster, "intangible");
}

export function passesOf(table: Table, mover: Monster, style?: MoveStyle): number {
  return (
    (style?.leaps ?? 0) |
    (hasSymbol(table, mover, "flight") ? OVER_THE_TOP : 0) |
    (hasSymbol(table, mover, "swim") ? Passes.water : 0) |
    (hasSymbol(table, mover, "giant") ? Passes.hindering | Passes.outdoorBlocking : 0)
  );
}

export const adjacency = mapRule({
  id: "adjacency",
  name: "Adjacency and elevation",
  summary:
    "A space is adjacent to the eight around it, except across a wall, a window or a door, or on another level. Monsters have no facing. A monster changes level only by stairs or a ladder, which count as clear terrain: without a power it can neither climb up nor jump down.",
  unconfirmed: unconfirmed({
    recalled: "that doors and levels cut adjacency, and that there is no climbing or jumping",
  }),
});

export const terrain = mapRule({
  id: "terrain",
  name: "Terrain",
  summary:
    "Entering hindering terrain ends a move, and so does cutting diagonally between two hindering spaces, unless the mover is in hindering terrain already. Starting a move in it halves speed. Water hinders movement but not fire, and a swimmer ignores it. Nothing stands in blocking terrain or moves through it, or through a wall. A diagonal step needs one of the two ways round its corner to be free of walls, doors and blocking terrain. Indoors, walls and blocking terrain reach the ceiling, so nothing leaps or flies over them; a wall that touches an indoor space is an indoor wall.",
  unconfirmed: unconfirmed({
    recalled:
      "moving on within hindering terrain, water, walls barring movement, and the ceiling. The size of our maps is a stand-in",
    ours: "the diagonal step, and which walls are indoors",
  }),
});

export const doors = mapRule({
  id: "doors",
  name: "Doors and windows",
  summary:
    "A door is walked through freely, by a straight step, unless an opposing monster or a victim is in either of the two spaces that it joins: then it is a wall. It shuts afterwards, so it always blocks fire. A window is a wall that fire passes through.",
  rulings: ["For a victim, any monster or other victim holds a door shut."],
  unconfirmed: unconfirmed({
    ours: "a door shuts, blocks fire and takes a straight step; and all about windows",
  }),
});

export const giants = mapRule({
  id: "giants",
  name: "Giants",
  summary:
    "A giant moves through hindering terrain, outdoor blocking terrain and monsters of ordinary size, and is not stopped by coming next to them. It still rolls to break away, but Trap and Shove do nothing to it. Its close attacks reach 2 spaces.",
  rulings: [
    "A close attack at 2 spaces needs a line of fire, which hindering terrain does not affect.",
    "Walls and victims stop a giant as they do anyone.",
  ],
  unconfirmed: unconfirmed({ ours: "every monster fills one space; bases of two spaces are not supported" }),
});
