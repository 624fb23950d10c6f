import { searchWays, type Way } from "../../../boards/square/costs.ts";
import { LONGEST_SIDE, type Square, STRIDE } from "../../../boards/square/squares.ts";
import { Footing } from "../model/action.ts";
import { doorsBetween, Ground, isFloor, STRAIGHT } from "../model/dungeon.ts";
import { canHold, isInside, isIntangible } from "../model/figures.ts";
import { areAdjacent, boardOf, isOnMap, isShut, squaresBeside } from "../model/map.ts";
import { footing, shuns } from "../model/points.ts";
import type { Activation, Figure, Scene, Table } from "../model/state.ts";

/** How one particular move goes. */
export interface Gait {
  from: Square;
  /** It is coming in from outside, and pays for `from` too. */
  isEntering?: boolean;
  allowance: number;
  /** Every step costs 1. */
  bySquares?: boolean;
  footing: number;
  /** Whose friends it may pass. */
  mover?: Figure;
  /** Enemies that it may pass too. */
  stepsOver?: readonly Figure[];
  takesVictims?: boolean;
  /** It has to stop next to these squares, and may not come next to those. */
  heldBy?: readonly Square[];
  keptFrom?: readonly Square[];
  isClosed?(square: Square): boolean;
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

function markPieces(scene: Scene, gait: Gait): void {
  const { figures, tokens, chests, artifacts } = scene.state;
  const obstacle = gait.footing & Footing.leaps ? NO_STOPPING : BARRED;
  for (const other of figures) {
    if (other === gait.mover || !isInside(other)) continue;
    const isPassable =
      (gait.footing & Footing.passesFriends && other.side === gait.mover?.side) ||
      gait.stepsOver?.includes(other) ||
      isIntangible(scene, other);
    mark(other.at, isPassable ? NO_STOPPING : obstacle);
  }
  for (const { kind, at } of tokens) {
    if (at !== gait.from || gait.isEntering)
      mark(at, kind === "victim" && gait.takesVictims ? MUST_STOP : obstacle);
  }
  for (const { at } of chests) mark(at, CHEST | NO_STOPPING);
  for (const { at } of artifacts) mark(at, ARTIFACT | NO_STOPPING);
  for (const centre of gait.heldBy ?? [])
    for (const square of squaresBeside(scene, centre)) mark(square, MUST_STOP);
  for (const centre of gait.keptFrom ?? [])
    for (const square of squaresBeside(scene, centre)) mark(square, BARRED);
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

/** The cheapest way to each square where the move can end; or to any one of them, if that `isEnough`. */
export function findWays(scene: Scene, gait: Gait, isEnough = false): Way[] {
  const board = boardOf(scene);
  const { ground, links, besideDoor } = board;
  const { bySquares, isClosed } = gait;
  const passesWalls = gait.footing & Footing.passesWalls;
  const ways: Way[] = [];

  function priceOf(to: Square, able: number): number {
    const bits = marks[to] as number;
    if (bits & BARRED || isClosed?.(to)) return 0;
    const price = entryPrice(ground[to] as number, bits, able);
    return bySquares ? Math.min(1, price) : price;
  }

  markPieces(scene, gait);
  const start: Way = {
    square: gait.from,
    cost: gait.isEntering ? priceOf(gait.from, gait.footing) : 0,
    from: null,
  };
  if (start.cost > 0 || !gait.isEntering) {
    searchWays(start, gait.allowance, {
      price(from, to, direction) {
        if (!(passesWalls ? isOnMap(scene, to) : (links[from] as number) & (1 << direction))) return 0;
        let able = gait.footing;
        const door = besideDoor[from] && besideDoor[to] ? doorsBetween(board, from, to)[0] : undefined;
        if (door && !passesWalls) {
          if (isShut(scene, door)) return 0;
          able &= ~Footing.flies;
        }
        const price = priceOf(to, able);
        return price === 0 || bySquares || direction < STRAIGHT.length ? price : price + 1;
      },
      arrive(way) {
        if (way.cost === 0) return "go-on";
        const bits = marks[way.square] as number;
        if (!(bits & NO_STOPPING) && isFloor(board, way.square)) ways.push(way);
        if (isEnough && ways.length > 0) return "finish";
        return bits & MUST_STOP ? "stop" : "go-on";
      },
    });
  }
  for (const square of marked) marks[square] = 0;
  marked.length = 0;
  return ways;
}

export function footingOf(table: Table, figure: Figure): number {
  return footing.all(table, { figure }).reduce((all, bits) => all | bits, 0);
}

export function isGiant(table: Table, figure: Figure): boolean {
  return (footingOf(table, figure) & Footing.strides) !== 0;
}

/** Rival players may not bring Spawn to their own Heroes. Undefined if the mover is under no such ban. */
export function homeGround(scene: Scene): ((square: Square) => boolean) | undefined {
  const { state, content } = scene;
  if (state.phase !== "spawn" || content.monsterSeat !== null || state.order.length < 2) return undefined;
  const { tileNumber } = boardOf(scene);
  const own = state.figures.filter((figure) => figure.side === state.active && isInside(figure));
  return (square) => {
    for (const { at } of own)
      if (tileNumber[at] === tileNumber[square] || areAdjacent(scene, at, square)) return true;
    return false;
  };
}

/** How a figure moves in its own activation. */
export function gaitOf(table: Table, figure: Figure, activation: Activation): Gait {
  const able = footingOf(table, figure);
  const heldBy: Square[] = [];
  const keptFrom: Square[] = [];
  const stepsOver: Figure[] = [];
  for (const enemy of table.state.figures) {
    if (enemy.side === figure.side || !isInside(enemy)) continue;
    if (shuns.first(table, { figure, enemy })) keptFrom.push(enemy.at);
    else if (able & Footing.strides && !isGiant(table, enemy)) stepsOver.push(enemy);
    else if (!(able & Footing.leaps) && canHold(table, enemy) && !activation.freedFrom.includes(enemy.id))
      heldBy.push(enemy.at);
  }
  const isEntering = !isInside(figure);
  return {
    from: isEntering ? (table.state.teams[figure.side]?.entrance ?? 0) : figure.at,
    isEntering,
    allowance: activation.points,
    footing: able,
    mover: figure,
    stepsOver,
    takesVictims: true,
    heldBy,
    keptFrom,
    isClosed: homeGround(table),
  };
}
