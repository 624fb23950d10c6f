import type { Field } from "./field.ts";
import { type Circle, heading, type Point, SLACK, squaredDistanceToSegment } from "./geometry.ts";
import { crosses, isNear } from "./shapes.ts";

/** What a line of sight meets. Tall terrain counts before low, and low before a base. */
export type Obstruction = "tall" | "low" | "base" | null;

export interface SightLine {
  to: Point;
  meets: Obstruction;
  /** It crosses a base, whatever else it meets. */
  screened: boolean;
}

/** Low terrain this near to whoever is looking is looked over. */
const LEANING = 1;

export function isWalledOff(field: Field, from: Point, to: Point): boolean {
  for (const shape of field.tall) if (crosses(shape, from, to)) return true;
  return false;
}

/** A target's centre, and the edge on each side of it as seen from a point. */
function aimingPoints(from: Point, target: Circle): Point[] {
  const way = heading(from, target);
  const dx = way.y * target.radius;
  const dy = -way.x * target.radius;
  return [
    { x: target.x, y: target.y },
    { x: target.x + dx, y: target.y + dy },
    { x: target.x - dx, y: target.y - dy },
  ];
}

export function canSee(field: Field, from: Point, target: Circle): boolean {
  return (
    !isWalledOff(field, from, target) ||
    aimingPoints(from, target).some((to) => !isWalledOff(field, from, to))
  );
}

function isBehindLow(field: Field, from: Circle, to: Point): boolean {
  for (const shape of field.low)
    if (crosses(shape, from, to) && !isNear(shape, from, from.radius + LEANING + SLACK)) return true;
  return false;
}

function isBehindBase(bases: readonly Circle[], from: Point, to: Point): boolean {
  for (const base of bases)
    if (squaredDistanceToSegment(base, from, to) < (base.radius - SLACK) * (base.radius - SLACK)) return true;
  return false;
}

/** The three lines from one base to another. Bases at either end are no obstruction. */
export function sightLines(
  field: Field,
  bases: readonly Circle[],
  from: Circle,
  target: Circle,
): SightLine[] {
  const between: Circle[] = [];
  for (const base of bases) {
    const widest = base.radius + target.radius;
    if (squaredDistanceToSegment(base, from, target) >= widest * widest) continue;
    const isAnEnd = (base.x === from.x && base.y === from.y) || (base.x === target.x && base.y === target.y);
    if (!isAnEnd) between.push(base);
  }
  return aimingPoints(from, target).map((to) => {
    const screened = isBehindBase(between, from, to);
    if (isWalledOff(field, from, to)) return { to, meets: "tall", screened };
    return { to, meets: isBehindLow(field, from, to) ? "low" : screened ? "base" : null, screened };
  });
}
