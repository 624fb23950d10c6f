import { searchWays, type Tariff, type Way } from "../../../boards/square/costs.ts";
import { DIRECTIONS, distance, LONGEST_SIDE, type Square, STRIDE } from "../../../boards/square/squares.ts";
import { type Board, doorsBetween, Ground, isFloor, STRAIGHT } from "../layout/dungeon.ts";
import { Footing } from "../model/action.ts";
import { canHold, isInside, isIntangible } from "../model/figures.ts";
import { areAdjacent, boardOf, isOnMap, isShut } from "../model/map.ts";
import { footing, shuns } from "../model/points.ts";
import type { Figure, Scene, Table } from "../model/state.ts";

/** How one particular move goes. */
export interface Gait {
  from: Square;
  /** It is coming in from outside, and pays for `from` too. */
  isEntering: boolean;
  allowance: number;
  /** Every step costs 1. */
  bySquares: boolean;
  footing: number;
  /** Whose friends it may pass. */
  mover: Figure | undefined;
  /** Enemies that it may pass too. */
  stepsOver: Figure[];
  takesVictims: boolean;
  /** It has to stop next to these squares, and may not come next to those. */
  heldBy: Square[];
  keptFrom: Square[];
  isClosed: ((square: Square) => boolean) | undefined;
}

/** A move that heeds only the ground and what stands in its way. */
export function plainGait(from: Square, allowance: number, footing: number, mover?: Figure): Gait {
  return {
    from,
    isEntering: false,
    allowance,
    bySquares: false,
    footing,
    mover,
    stepsOver: [],
    takesVictims: false,
    heldBy: [],
    keptFrom: [],
    isClosed: undefined,
  };
}

const BARRED = 1;
const NO_STOPPING = 2;
const MUST_STOP = 4;
const CHEST = 8;
const ARTIFACT = 16;

/** By ground. Only a flier can enter a crevasse, and only a ghost a wall. */
const PRICES = [0, 1, 2, 3, 0, 1, 1, 1];
const CHEST_PRICE = 3;

/** What the pieces make of each square. Shared, and wiped after each search, because it is large. */
const marks = new Uint8Array((LONGEST_SIDE + 2) * STRIDE);
const marked: Square[] = [];

function mark(square: Square, bits: number): void {
  marks[square] = (marks[square] as number) | bits;
  marked.push(square);
}

function markAround(scene: Scene, centre: Square, bits: number): void {
  for (const step of DIRECTIONS) if (areAdjacent(scene, centre, centre + step)) mark(centre + step, bits);
}

/** Only those that a move of `reach` squares could meet. */
function markPieces(scene: Scene, gait: Gait, reach: number): void {
  const { figures, tokens, chests, artifacts } = scene.state;
  const { from } = gait;
  const obstacle = gait.footing & Footing.leaps ? NO_STOPPING : BARRED;
  for (const other of figures) {
    if (distance(from, other.at) > reach || other === gait.mover || !isInside(other)) continue;
    const isPassable =
      (gait.footing & Footing.passesFriends && other.side === gait.mover?.side) ||
      gait.stepsOver.includes(other) ||
      isIntangible(scene, other);
    mark(other.at, isPassable ? NO_STOPPING : obstacle);
  }
  for (const { kind, at } of tokens) {
    if (distance(from, at) <= reach && (at !== from || gait.isEntering))
      mark(at, kind === "victim" && gait.takesVictims ? MUST_STOP : obstacle);
  }
  for (const { at } of chests) if (distance(from, at) <= reach) mark(at, CHEST | NO_STOPPING);
  for (const { at } of artifacts) if (distance(from, at) <= reach) mark(at, ARTIFACT | NO_STOPPING);
  for (const centre of gait.heldBy) if (distance(from, centre) <= reach) markAround(scene, centre, MUST_STOP);
  for (const centre of gait.keptFrom)
    if (distance(from, centre) <= reach + 1) markAround(scene, centre, BARRED);
}

/** What it costs to enter a square, not counting the diagonal; 0 if it cannot be entered. */
function entryPrice(ground: number, bits: number, able: number): number {
  if (able & Footing.flies) return 1;
  if (bits & CHEST) return CHEST_PRICE;
  if (ground === Ground.water && able & Footing.swims) return 1;
  const isRough = bits & ARTIFACT || ground === Ground.hindering;
  if (isRough) return able & Footing.strides ? 1 : (PRICES[Ground.hindering] as number);
  return PRICES[ground] as number;
}

const EVERY_DIRECTION = (1 << DIRECTIONS.length) - 1;

/** One search for the squares where a move can end. */
class Survey implements Tariff {
  readonly #scene: Scene;
  readonly #board: Board;
  readonly #gait: Gait;
  readonly #isEnough: boolean;
  readonly #ways: Way[] = [];

  constructor(scene: Scene, gait: Gait, isEnough: boolean) {
    this.#scene = scene;
    this.#board = boardOf(scene);
    this.#gait = gait;
    this.#isEnough = isEnough;
  }

  within(allowance: number): Way[] {
    const { from, isEntering, footing } = this.#gait;
    markPieces(this.#scene, this.#gait, allowance);
    const cost = isEntering ? this.#priceOf(from, footing) : 0;
    if (cost > 0 || !isEntering) searchWays({ square: from, cost, from: null }, allowance, this);
    while (marked.length > 0) marks[marked.pop() as Square] = 0;
    return this.#ways;
  }

  exits(from: Square): number {
    return this.#gait.footing & Footing.passesWalls ? EVERY_DIRECTION : (this.#board.links[from] as number);
  }

  price(from: Square, to: Square, direction: number): number {
    const { besideDoor } = this.#board;
    let able = this.#gait.footing;
    if (able & Footing.passesWalls) {
      if (!isOnMap(this.#scene, to)) return 0;
    } else if (besideDoor[from] && besideDoor[to]) {
      const [door] = doorsBetween(this.#board, from, to);
      if (door && isShut(this.#scene, door)) return 0;
      if (door) able &= ~Footing.flies;
    }
    const price = this.#priceOf(to, able);
    return price === 0 || this.#gait.bySquares || direction < STRAIGHT.length ? price : price + 1;
  }

  arrive(way: Way): ReturnType<Tariff["arrive"]> {
    if (way.cost === 0) return "go-on";
    const bits = marks[way.square] as number;
    if (!(bits & NO_STOPPING) && isFloor(this.#board, way.square)) this.#ways.push(way);
    if (this.#isEnough && this.#ways.length > 0) return "finish";
    return bits & MUST_STOP ? "stop" : "go-on";
  }

  #priceOf(to: Square, able: number): number {
    const bits = marks[to] as number;
    if (bits & BARRED || this.#gait.isClosed?.(to)) return 0;
    const price = entryPrice(this.#board.ground[to] as number, bits, able);
    return this.#gait.bySquares ? Math.min(1, price) : price;
  }
}

/** The cheapest way to each square where the move can end; or to any one of them, if that `isEnough`. */
export function findWays(scene: Scene, gait: Gait, isEnough = false): Way[] {
  const survey = new Survey(scene, gait, isEnough);
  // There is nearly always room for one step, and few pieces bear on that.
  const steps = isEnough && gait.allowance > 1 ? survey.within(1) : undefined;
  return steps?.length ? steps : survey.within(gait.allowance);
}

export function footingOf(table: Table, figure: Figure): number {
  let able = 0;
  for (const bits of footing.all(table, { figure })) able |= bits;
  return able;
}

export function isGiant(table: Table, figure: Figure): boolean {
  return (footingOf(table, figure) & Footing.strides) !== 0;
}

/** Rival players may not bring Spawn to their own Heroes. Undefined if the mover is under no such ban. */
export function homeGround(scene: Scene): ((square: Square) => boolean) | undefined {
  const { state, content } = scene;
  if (state.phase !== "spawn" || content.monsterSeat !== null || state.order.length < 2) return undefined;
  const { tileNumber } = boardOf(scene);
  const own: Square[] = [];
  for (const figure of state.figures)
    if (figure.side === state.active && isInside(figure)) own.push(figure.at);
  return (square) => {
    for (const at of own)
      if (tileNumber[at] === tileNumber[square] || areAdjacent(scene, at, square)) return true;
    return false;
  };
}

/** How a figure moves in its own activation. It has been `freedFrom` some enemies. */
export function gaitOf(table: Table, figure: Figure, allowance: number, freedFrom: readonly string[]): Gait {
  const able = footingOf(table, figure);
  const isEntering = !isInside(figure);
  const from = isEntering ? (table.state.teams[figure.side]?.entrance ?? 0) : figure.at;
  const gait = plainGait(from, allowance, able, figure);
  gait.isEntering = isEntering;
  gait.takesVictims = true;
  gait.isClosed = homeGround(table);
  for (const enemy of table.state.figures) {
    if (enemy.side === figure.side || distance(from, enemy.at) > allowance + 1 || !isInside(enemy)) continue;
    if (shuns.first(table, { figure, enemy })) gait.keptFrom.push(enemy.at);
    else if (able & Footing.strides && !isGiant(table, enemy)) gait.stepsOver.push(enemy);
    else if (!(able & Footing.leaps) && canHold(table, enemy) && !freedFrom.includes(enemy.id))
      gait.heldBy.push(enemy.at);
  }
  return gait;
}
