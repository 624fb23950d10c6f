import { along, type Circle, distance, type Point, SLACK, squaredDistanceToSegment } from "./geometry.ts";
import { isFarFrom, isNear, lengthInside, obstructs, type Shape } from "./shapes.ts";

/** A table and its terrain, sorted by what the terrain does. */
export interface Field {
  width: number;
  height: number;
  /** Blocks movement and sight. */
  tall: readonly Shape[];
  /** Can be crossed but not stood on, and gives cover. */
  low: readonly Shape[];
  /** Costs double to cross. */
  slow: readonly Shape[];
}

/** Bases that merely touch do not overlap, whatever the last digit says. */
const TOUCHING = 1e-6;
const HALVINGS = 11;

export function fitsGround(field: Field, at: Point, radius: number): boolean {
  if (at.x < radius || at.y < radius || at.x > field.width - radius || at.y > field.height - radius)
    return false;
  for (const shape of field.tall) if (isNear(shape, at, radius - TOUCHING)) return false;
  for (const shape of field.low) if (isNear(shape, at, radius - TOUCHING)) return false;
  return true;
}

function overlapsAny(bases: readonly Circle[], at: Point, radius: number): boolean {
  for (const base of bases) {
    const dx = base.x - at.x;
    const dy = base.y - at.y;
    const least = base.radius + radius - TOUCHING;
    if (dx * dx + dy * dy < least * least) return true;
  }
  return false;
}

/** What one base has to reckon with as it moves. */
export interface Surroundings {
  field: Field;
  radius: number;
  /** The bases that it cannot pass through. */
  blockers: readonly Circle[];
  /** The bases that it cannot stop on. */
  occupied: readonly Circle[];
}

export function canStop({ field, radius, occupied }: Surroundings, at: Point): boolean {
  return !overlapsAny(occupied, at, radius) && fitsGround(field, at, radius);
}

export function isClear({ field, radius, blockers }: Surroundings, from: Point, to: Point): boolean {
  if (to.x < radius || to.y < radius || to.x > field.width - radius || to.y > field.height - radius)
    return false;
  for (const shape of field.tall) if (obstructs(shape, from, to, radius - SLACK)) return false;
  for (const base of blockers) {
    const least = base.radius + radius - SLACK;
    if (squaredDistanceToSegment(base, from, to) < least * least) return false;
  }
  return true;
}

export function costOf(field: Field, from: Point, to: Point): number {
  const length = distance(from, to);
  let slowed = 0;
  for (const shape of field.slow) slowed += lengthInside(shape, from, to);
  return length + Math.min(length, slowed);
}

/** The last place to stop on the way from `from`, `inches` along a heading; undefined if there is none. */
export function lastStop(around: Surroundings, from: Point, way: Point, inches: number): Point | undefined {
  // The first steps back are tiny, for a base that has come up against something.
  for (let left = inches; left > SLACK; left -= inches - left < 2 * SLACK ? 0.01 : 0.125) {
    const at = along(from, way, left);
    if (canStop(around, at)) return at;
  }
  return undefined;
}

function canReach(around: Surroundings, from: Point, to: Point, allowance: number): boolean {
  return isClear(around, from, to) && costOf(around.field, from, to) <= allowance + SLACK;
}

/** Only what could block or slow a base somewhere on a straight line. */
function laneOf({ field, radius, blockers, occupied }: Surroundings, from: Point, to: Point): Surroundings {
  const tall = field.tall.filter((shape) => !isFarFrom(shape, from, to, radius + SLACK));
  const slow = field.slow.filter((shape) => !isFarFrom(shape, from, to, SLACK));
  return {
    field: { width: field.width, height: field.height, tall, low: field.low, slow },
    radius,
    blockers: blockers.filter(
      (base) => squaredDistanceToSegment(base, from, to) < (base.radius + radius + SLACK) ** 2,
    ),
    occupied,
  };
}

/** How far a base gets in a straight line, going at most `inches` and paying at most `allowance`. */
export function advance(
  around: Surroundings,
  from: Point,
  way: Point,
  inches: number,
  allowance = Number.POSITIVE_INFINITY,
): Point | undefined {
  let reached = Math.min(inches, allowance);
  const end = along(from, way, reached);
  if (!canReach(around, from, end, allowance)) {
    const lane = laneOf(around, from, end);
    let blocked = reached;
    reached = 0;
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (reached + blocked) / 2;
      if (canReach(lane, from, along(from, way, middle), allowance)) reached = middle;
      else blocked = middle;
    }
  }
  return lastStop(around, from, way, reached);
}
