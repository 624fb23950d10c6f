/** Where bases can go. It consults no rules, so the board draws a move with the code that will make it. */
import {
  advance,
  canStop,
  costOf,
  isClear,
  lastStop,
  type Surroundings,
} from "../../../boards/open/field.ts";
import {
  along,
  type Circle,
  circleAt,
  distance,
  HOURS,
  heading,
  isWithin,
  nearestFirst,
  type Point,
  pointAt,
  pointOf,
  SLACK,
  turned,
} from "../../../boards/open/geometry.ts";
import { endOf, lengthOf, type Path, pointAlong, Routes, straightPath } from "../../../boards/open/routes.ts";
import { contains } from "../../../boards/open/shapes.ts";
import { wayRound } from "../../../boards/open/way-round.ts";
import type { Scene, Unit } from "./state.ts";
import { anchorOf, groundOf, hasBase } from "./units.ts";

/** How many inches can be walked, and how many flown instead. */
export interface Gait {
  walk: number;
  fly: number;
}

export interface Leg {
  unit: Unit;
  path: Path;
  flown: boolean;
}

/** The hours of the half of a base that faces the one who comes at it. */
const NEAR_SIDE = HOURS.slice(0, 7);
const NOBODY: readonly Unit[] = [];
/** Between the bases of a squad as it draws up. */
export const ELBOW_ROOM = 0.25;

/** What lies within `inches` of a base. Those `leaving` are moving with it, so their places count as free. */
export function surroundingsOf(scene: Scene, unit: Unit, inches: number, leaving = NOBODY): Surroundings {
  const occupied: Unit[] = [];
  const blockers: Unit[] = [];
  for (const other of scene.state.units) {
    if (!isWithin(other, unit, inches) || !hasBase(other) || other === unit || leaving.includes(other))
      continue;
    occupied.push(other);
    if (other.seat !== unit.seat) blockers.push(other);
  }
  return { field: groundOf(scene), radius: unit.radius, blockers, occupied };
}

export function canStandAt(scene: Scene, unit: Unit, at: Point, leaving = NOBODY): boolean {
  return canStop(surroundingsOf(scene, unit, distance(unit, at), leaving), at);
}

/** One unit's ways of moving from where it stands. */
export class Walker {
  readonly around: Surroundings;
  readonly gait: Gait;
  readonly #scene: Scene;
  readonly #unit: Unit;
  readonly #from: Point;
  #routes: Routes | undefined;

  constructor(scene: Scene, unit: Unit, gait: Gait, leaving = NOBODY, claimed: readonly Circle[] = []) {
    this.around = surroundingsOf(scene, unit, Math.max(gait.walk, gait.fly), leaving);
    if (claimed.length > 0) this.around.occupied = this.around.occupied.concat(claimed);
    this.#scene = scene;
    this.#unit = unit;
    this.gait = gait;
    this.#from = pointOf(unit);
  }

  /** By the cheapest way; undefined if there is none, or it could not stop there. */
  legTo(to: Point): Leg | undefined {
    const unit = this.#unit;
    const direct = distance(unit, to);
    if (direct > Math.max(this.gait.walk, this.gait.fly) + SLACK || !canStop(this.around, to))
      return undefined;
    this.#routes ??= new Routes(this.around, this.#from, this.gait.walk);
    const path = this.#routes.to(to);
    const isQuickerFlown = (path?.cost ?? Number.POSITIVE_INFINITY) > direct + SLACK && this.#canLand(to);
    return isQuickerFlown
      ? { unit, path: straightPath(unit, to), flown: true }
      : path && { unit, path, flown: false };
  }

  /** As far as it gets in a straight line, up to `inches`. */
  legAlong(way: Point, inches = Number.POSITIVE_INFINITY): Leg | undefined {
    const unit = this.#unit;
    const { walk, fly } = this.gait;
    const walked = walk > 0 ? advance(this.around, this.#from, way, inches, walk) : undefined;
    const flown = fly > 0 ? lastStop(this.around, this.#from, way, Math.min(inches, fly)) : undefined;
    if (
      flown &&
      this.#canLand(flown) &&
      (!walked || distance(unit, flown) > distance(unit, walked) + SLACK)
    ) {
      return { unit, path: straightPath(unit, flown), flown: true };
    }
    return (
      walked && {
        unit,
        path: straightPath(unit, walked, costOf(this.around.field, this.#from, walked)),
        flown: false,
      }
    );
  }

  /** As far as it gets on the way round the terrain, stopping `short` of a point that may be several moves off. */
  legTowards(goal: Point, short = 0): Leg | undefined {
    const unit = this.#unit;
    const { walk, fly } = this.gait;
    const { field } = this.around;
    const points = fly < walk ? wayRound(field, unit, goal) : [];
    for (
      let inches = points.length > 2 ? Math.min(walk, lengthOf(points) - short) : 0;
      inches > 0;
      inches -= 1
    ) {
      const leg = this.legTo(pointAlong(points, inches));
      if (leg) return leg;
    }
    return this.legAlong(heading(unit, goal), distance(unit, goal) - short);
  }

  /** A straight line that ends `apart` inches from another base, as near to head on as there is room for. */
  legBeside(other: Circle, apart: number): Leg | undefined {
    const unit = this.#unit;
    const back = heading(other, unit);
    for (const hours of NEAR_SIDE) {
      const to = along(other, turned(back, hours), other.radius + unit.radius + Math.max(apart, SLACK));
      if (distance(unit, to) > Math.max(this.gait.walk, this.gait.fly) + SLACK || !canStop(this.around, to))
        continue;
      const cost = costOf(this.around.field, this.#from, to);
      if (cost <= this.gait.walk + SLACK && isClear(this.around, this.#from, to)) {
        return { unit, path: straightPath(unit, to, cost), flown: false };
      }
      if (this.#canLand(to)) return { unit, path: straightPath(unit, to), flown: true };
    }
    return undefined;
  }

  #canLand(at: Point): boolean {
    return (
      this.gait.fly > 0 &&
      distance(this.#unit, at) <= this.gait.fly + SLACK &&
      !groundOf(this.#scene).deep.some((shape) => contains(shape, at))
    );
  }
}

/** Places around a base for another of that radius, in `rings` rings. */
export function placesAround(centre: Circle, radius: number, rings: number, apart = ELBOW_ROOM): Point[] {
  const places: Point[] = [];
  for (let ring = 0; ring < rings; ring++) {
    const out = centre.radius + radius + apart + ring * (2 * radius + apart);
    for (const hours of HOURS) places.push(along(centre, turned({ x: 1, y: 0 }, hours), out));
  }
  return places;
}

/** The anchor goes by `lead`. The rest keep their places in the formation, or else close up on it. */
export function followLead(scene: Scene, movers: readonly Unit[], gait: Gait, lead: Leg): Leg[] {
  const end = endOf(lead.path);
  const legs = [lead];
  const claimed = [circleAt(end, lead.unit.radius)];
  for (const unit of nearestFirst(lead.unit, movers)) {
    if (unit === lead.unit) continue;
    const walker = new Walker(scene, unit, gait, movers, claimed);
    const wanted = pointAt(unit.x + end.x - lead.unit.x, unit.y + end.y - lead.unit.y);
    let leg = walker.legTo(wanted);
    const others = leg
      ? []
      : nearestFirst(wanted, placesAround(circleAt(end, lead.unit.radius), unit.radius, 2));
    for (const place of others) leg ??= walker.legTo(place);
    leg ??= walker.legAlong(heading(unit, end), distance(unit, end));
    claimed.push(circleAt(leg ? endOf(leg.path) : unit, unit.radius));
    if (leg) legs.push(leg);
  }
  return legs;
}

/** Every mover runs the same way and, where nothing stops it, as far. */
export function runAbreast(scene: Scene, movers: readonly Unit[], gait: Gait, to: Point): Leg[] {
  const anchor = anchorOf(movers);
  const way = heading(anchor, to);
  return movers.flatMap(
    (unit) => new Walker(scene, unit, gait, movers).legAlong(way, distance(anchor, to)) ?? [],
  );
}
