export const TOP_LEVEL = 5;

/** What each level costs, as a share of the top one, when a file gives only that. */
const PERCENT_OF_TOP = [40, 55, 70, 85, 100];

export function costAtLevel(points: number | readonly number[], level: number): number {
  if (typeof points !== "number") return points[level - 1] ?? 0;
  return Math.floor((points * (PERCENT_OF_TOP[level - 1] ?? 0) + 50) / 100);
}

/** Clicks count from 0, the top of the dial. */
export function clickAtLevel(level: number): number {
  return TOP_LEVEL - level;
}

/** The cost of each level, when a file gives only that of the first. */
export function costsFromFirst(cost: number): number[] {
  return PERCENT_OF_TOP.map((percent) => Math.round((cost * percent) / (PERCENT_OF_TOP[0] ?? 100)));
}

export function costsByLevel(points: number | readonly number[]): number[] {
  return PERCENT_OF_TOP.map((_, at) => costAtLevel(points, at + 1));
}
