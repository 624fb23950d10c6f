import { distance, heading, type Point, pointAt, squaredDistanceToSegment } from "./geometry.ts";

/** A polygon and the box around it, which settles most questions by itself. */
export interface Shape {
  corners: readonly Point[];
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function shapeOf(corners: readonly Point[]): Shape {
  const xs = corners.map(({ x }) => x);
  const ys = corners.map(({ y }) => y);
  return {
    corners,
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}

/** Whether the box around the shape is more than `margin` from the box around a line. */
export function isFarFrom(shape: Shape, a: Point, b: Point, margin: number): boolean {
  return (
    (a.x < shape.left - margin && b.x < shape.left - margin) ||
    (a.x > shape.right + margin && b.x > shape.right + margin) ||
    (a.y < shape.top - margin && b.y < shape.top - margin) ||
    (a.y > shape.bottom + margin && b.y > shape.bottom + margin)
  );
}

export function contains(shape: Shape, point: Point): boolean {
  if (isFarFrom(shape, point, point, 0)) return false;
  const { corners } = shape;
  let inside = false;
  let last = corners[corners.length - 1] as Point;
  for (const next of corners) {
    const straddles = last.y > point.y !== next.y > point.y;
    if (straddles && point.x < last.x + ((point.y - last.y) * (next.x - last.x)) / (next.y - last.y)) {
      inside = !inside;
    }
    last = next;
  }
  return inside;
}

/** How far along a to b, as a share of it, it meets c to d; or -1. */
function meeting(a: Point, b: Point, c: Point, d: Point): number {
  const turn = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  if (turn === 0) return -1;
  const share = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / turn;
  const other = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / turn;
  return share >= 0 && share <= 1 && other >= 0 && other <= 1 ? share : -1;
}

export function crosses(shape: Shape, a: Point, b: Point): boolean {
  if (isFarFrom(shape, a, b, 0)) return false;
  const { corners } = shape;
  let last = corners[corners.length - 1] as Point;
  for (const next of corners) {
    if (meeting(a, b, last, next) >= 0) return true;
    last = next;
  }
  return contains(shape, a);
}

/** Whether any of the shape is nearer than `margin` to the point. */
export function isNear(shape: Shape, point: Point, margin: number): boolean {
  if (isFarFrom(shape, point, point, margin)) return false;
  const { corners } = shape;
  let last = corners[corners.length - 1] as Point;
  for (const next of corners) {
    if (squaredDistanceToSegment(point, last, next) < margin * margin) return true;
    last = next;
  }
  return contains(shape, point);
}

/** Whether a circle that starts clear of the shape would touch it on the way from a to b. */
export function obstructs(shape: Shape, a: Point, b: Point, radius: number): boolean {
  if (isFarFrom(shape, a, b, radius)) return false;
  for (const corner of shape.corners) {
    if (squaredDistanceToSegment(corner, a, b) < radius * radius) return true;
  }
  return crosses(shape, a, b) || isNear(shape, b, radius);
}

/** Where a line meets a shape's sides, in order. Shared, as it is wanted for every step that is tried. */
const cuts: number[] = [];

export function lengthInside(shape: Shape, a: Point, b: Point): number {
  if (isFarFrom(shape, a, b, 0)) return 0;
  const { corners } = shape;
  let count = 0;
  let last = corners[corners.length - 1] as Point;
  for (const next of corners) {
    const share = meeting(a, b, last, next);
    last = next;
    if (share < 0) continue;
    let at = count++;
    for (; at > 0 && (cuts[at - 1] as number) > share; at--) cuts[at] = cuts[at - 1] as number;
    cuts[at] = share;
  }
  let inside = 0;
  let from = 0;
  for (let at = 0; at <= count; at++) {
    const to = at < count ? (cuts[at] as number) : 1;
    const middle = (from + to) / 2;
    if (contains(shape, { x: a.x + (b.x - a.x) * middle, y: a.y + (b.y - a.y) * middle }))
      inside += to - from;
    from = to;
  }
  return inside * distance(a, b);
}

/** Where a circle turns to get round each corner, `margin` clear of it. */
export function turningPoints({ corners }: Shape, margin: number): Point[] {
  return corners.map((corner, at) => {
    const one = heading(corners.at(at - 1) as Point, corner);
    const other = heading(corners[(at + 1) % corners.length] as Point, corner);
    const out = Math.min(3, 1 / Math.abs(one.x * other.y - one.y * other.x)) * margin;
    return pointAt(corner.x + (one.x + other.x) * out, corner.y + (one.y + other.y) * out);
  });
}
