import { type Field, isClear, type Surroundings } from "./field.ts";
import { type Circle, distance, type Point } from "./geometry.ts";
import { CLEARANCE } from "./routes.ts";
import { turningPoints } from "./shapes.ts";

/** The corners of a field's tall terrain, for bases of one radius, and the shortest ways between them. */
interface Atlas {
  corners: Point[];
  /** From each corner to each other: how far, and which corner to make for first. */
  lengths: number[][];
  firsts: number[][];
}

const atlases = new WeakMap<Field, Map<number, Atlas>>();

function atlasOf(around: Surroundings): Atlas {
  const { field, radius } = around;
  const byRadius = atlases.get(field) ?? new Map<number, Atlas>();
  const known = byRadius.get(radius);
  if (known) return known;
  const corners = field.tall
    .flatMap((shape) => turningPoints(shape, radius + CLEARANCE))
    .filter((at) => isClear(around, at, at));
  const lengths = corners.map((from) =>
    corners.map((to) => (isClear(around, from, to) ? distance(from, to) : Number.POSITIVE_INFINITY)),
  );
  const firsts = corners.map(() => [...corners.keys()]);
  for (const [via, onwards] of lengths.entries()) {
    for (const [from, row] of lengths.entries()) {
      const steps = firsts[from] as number[];
      for (let to = 0; to < row.length; to++) {
        const length = (row[via] as number) + (onwards[to] as number);
        if (length >= (row[to] as number)) continue;
        row[to] = length;
        steps[to] = steps[via] as number;
      }
    }
  }
  const atlas = { corners, lengths, firsts };
  atlases.set(field, byRadius.set(radius, atlas));
  return atlas;
}

/** The shortest way round tall terrain, however long, taking no account of bases. Straight, if there is none. */
export function wayRound(field: Field, from: Circle, goal: Point): Point[] {
  const around = { field, radius: from.radius, blockers: [], occupied: [] };
  if (isClear(around, from, goal)) return [from, goal];
  const { corners, lengths, firsts } = atlasOf(around);
  const point = { field, radius: 0.1, blockers: [], occupied: [] };
  const lasts = [...corners.entries()].filter(([, corner]) => isClear(point, corner, goal));
  let best = { length: Number.POSITIVE_INFINITY, first: -1, last: -1 };
  for (const [first, corner] of corners.entries()) {
    const start = distance(from, corner);
    if (start + distance(corner, goal) >= best.length || !isClear(around, from, corner)) continue;
    for (const [last, end] of lasts) {
      const length = start + (lengths[first]?.[last] as number) + distance(end, goal);
      if (length < best.length) best = { length, first, last };
    }
  }
  const points: Point[] = [from];
  for (let at = best.first; at >= 0; at = at === best.last ? -1 : (firsts[at]?.[best.last] as number)) {
    points.push(corners[at] as Point);
  }
  return [...points, goal];
}
