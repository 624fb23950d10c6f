/**
 * Points and circles on a table measured in inches, x to the right and y downwards. Only arithmetic and square
 * roots are used, which give the same digits on every machine.
 */
import { clamp } from "../../engine/numbers.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Circle extends Point {
  radius: number;
}

/** Positions are kept to hundredths, so a measurement may be out by this much. */
export const SLACK = 0.015;

export function hundredths(inches: number): number {
  return Math.round(inches * 100) / 100 + 0;
}

export function pointAt(x: number, y: number): Point {
  return { x: hundredths(x), y: hundredths(y) };
}

export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** Edge to edge. */
export function gap(a: Circle, b: Circle): number {
  return distance(a, b) - a.radius - b.radius;
}

export function isWithin(a: Circle, b: Circle, inches: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const most = inches + a.radius + b.radius + SLACK;
  return dx * dx + dy * dy <= most * most;
}

/** Without a piece's other fields. Hot code is quick only while it is given few shapes of object. */
export function pointOf({ x, y }: Point): Point {
  return { x, y };
}

export function circleAt({ x, y }: Point, radius = 0): Circle {
  return { x, y, radius };
}

/** A step of one inch from `from` towards `to`; to the right, if they are the same point. */
export function heading(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length === 0 ? { x: 1, y: 0 } : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function along(from: Point, way: Point, inches: number): Point {
  return pointAt(from.x + way.x * inches, from.y + way.y * inches);
}

const ROOT_3_HALVES = Math.sqrt(3) / 2;
const HALF_TURN = [1, ROOT_3_HALVES, 0.5, 0, -0.5, -ROOT_3_HALVES];
/** By the hour. */
const COSINES = [...HALF_TURN, ...HALF_TURN.map((cosine) => -cosine)];

/** A heading turned clockwise by whole hours of a clock face, which are 30 degrees each. */
export function turned({ x, y }: Point, hours: number): Point {
  const hour = ((hours % 12) + 12) % 12;
  const cos = COSINES[hour] as number;
  const sin = COSINES[(hour + 9) % 12] as number;
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Every hour of the clock, the nearest to straight ahead first. */
export const HOURS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6];

export function squaredDistanceToSegment(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const squared = dx * dx + dy * dy;
  const share = squared === 0 ? 0 : ((point.x - a.x) * dx + (point.y - a.y) * dy) / squared;
  const clamped = clamp(share, 0, 1);
  const x = a.x + clamped * dx - point.x;
  const y = a.y + clamped * dy - point.y;
  return x * x + y * y;
}

export function nearest<T extends Point>(to: Point, points: readonly T[]): T | undefined {
  let best: T | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const point of points) {
    const apart = distance(to, point);
    if (apart >= least) continue;
    best = point;
    least = apart;
  }
  return best;
}

export function nearestFirst<T extends Point>(to: Point, points: readonly T[]): T[] {
  return points.length < 2 ? points.slice() : points.toSorted((a, b) => distance(to, a) - distance(to, b));
}

export function centreOf(points: readonly Point[]): Point {
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point.x;
    y += point.y;
  }
  return pointAt(x / points.length, y / points.length);
}

/** "12.5,8". */
export function pointName({ x, y }: Point): string {
  return `${x},${y}`;
}

export function parsePoint(name: string): Point | undefined {
  const match = /^(\d{1,4}(?:\.\d+)?),(\d{1,4}(?:\.\d+)?)$/.exec(name);
  return match ? pointAt(Number(match[1]), Number(match[2])) : undefined;
}

/** 7.5", to a tenth. */
export function inchesText(inches: number): string {
  return `${Math.round(inches * 10) / 10}"`;
}
