import { costOf, isClear, lastStop, type Surroundings } from "./field.ts";
import { along, distance, heading, type Point, pointAt, pointOf, SLACK, turned } from "./geometry.ts";
import { isNear, turningPoints } from "./shapes.ts";

export interface Path {
  /** From the start to the end, both included. */
  points: Point[];
  cost: number;
}

interface Node {
  at: Point;
  cost: number;
  from: Node | null;
}

/** How far a path keeps from what it goes round. */
export const CLEARANCE = 0.03;
/** A hexagon around a circle has its corners this much further out. */
const HEXAGON = 2 / Math.sqrt(3);
const HEXAGON_CORNERS = [0, 2, 4, 6, 8, 10].map((hours) => turned({ x: 1, y: 0 }, hours));

/** The cheapest ways from one point. Corners are looked at only when a straight line will not do. */
export class Routes {
  readonly #around: Surroundings;
  readonly #start: Node;
  readonly #allowance: number;
  #corners: Node[] | undefined;

  constructor(around: Surroundings, from: Point, allowance: number) {
    this.#around = around;
    this.#start = { at: pointOf(from), cost: 0, from: null };
    this.#allowance = allowance + SLACK;
  }

  /** Undefined if it is too far. Whether the base can stop there is not checked. */
  to(end: Point): Path | undefined {
    const direct = distance(this.#start.at, end);
    if (direct > this.#allowance) return undefined;
    let last = this.#start;
    let cost = this.#costFrom(last, end);
    if (cost > direct) {
      this.#corners ??= this.#reachCorners();
      for (const corner of this.#corners) {
        if (corner.cost + distance(corner.at, end) >= Math.min(cost, this.#allowance)) continue;
        const through = this.#costFrom(corner, end);
        if (through >= cost) continue;
        cost = through;
        last = corner;
      }
    }
    if (cost > this.#allowance) return undefined;
    const points = [pointOf(end)];
    for (let node: Node | null = last; node; node = node.from) points.unshift(pointOf(node.at));
    return { points, cost };
  }

  #costFrom(node: Node, to: Point): number {
    return isClear(this.#around, node.at, to)
      ? node.cost + costOf(this.#around.field, node.at, to)
      : Number.POSITIVE_INFINITY;
  }

  #reachCorners(): Node[] {
    const { field, radius, blockers } = this.#around;
    const start = this.#start;
    const near = (shape: (typeof field.tall)[number]): boolean =>
      isNear(shape, start.at, this.#allowance + radius);
    const corners: Point[] = [];
    for (const shape of field.tall)
      if (near(shape)) corners.push(...turningPoints(shape, radius + CLEARANCE));
    for (const shape of field.slow) if (near(shape)) corners.push(...turningPoints(shape, CLEARANCE));
    for (const base of blockers)
      for (const way of HEXAGON_CORNERS)
        corners.push(along(base, way, (base.radius + radius) * HEXAGON + CLEARANCE));
    const waiting = corners
      .filter((corner) => distance(start.at, corner) < this.#allowance)
      .map((at): Node => ({ at, cost: this.#allowance, from: null }));
    const reached: Node[] = [];
    for (let node: Node | undefined = start; node; ) {
      let next: Node | undefined;
      for (const corner of waiting) {
        if (node.cost + distance(node.at, corner.at) < corner.cost) {
          const cost = this.#costFrom(node, corner.at);
          if (cost < corner.cost) {
            corner.cost = cost;
            corner.from = node;
          }
        }
        if (corner.from && corner.cost < (next?.cost ?? this.#allowance)) next = corner;
      }
      if (next) reached.push(...waiting.splice(waiting.indexOf(next), 1));
      node = next;
    }
    return reached;
  }
}

export function straightPath(from: Point, to: Point, cost = distance(from, to)): Path {
  return { points: [pointAt(from.x, from.y), pointAt(to.x, to.y)], cost };
}

export function endOf({ points }: Path): Point {
  return points[points.length - 1] as Point;
}

export function lengthOf(points: readonly Point[]): number {
  let length = 0;
  for (let at = 1; at < points.length; at++) length += distance(points[at - 1] as Point, points[at] as Point);
  return length;
}

/** The point that many inches along a path. */
export function pointAlong(points: readonly Point[], inches: number): Point {
  let left = inches;
  for (let at = 1; at < points.length; at++) {
    const [from, to] = [points[at - 1] as Point, points[at] as Point];
    if (left < distance(from, to)) return along(from, heading(from, to), left);
    left -= distance(from, to);
  }
  return points[points.length - 1] as Point;
}

/** The last place on a path where the base can stop; undefined if there is none after its start. */
export function lastStopOn(around: Surroundings, points: readonly Point[]): Point | undefined {
  for (let at = points.length - 1; at > 0; at--) {
    const [from, to] = [points[at - 1] as Point, points[at] as Point];
    const stop = lastStop(around, from, heading(from, to), distance(from, to));
    if (stop) return stop;
  }
  return undefined;
}
