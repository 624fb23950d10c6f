import type { Hex, HexGrid, Link } from "./grid.ts";

/** The last link of a route, and the route before it. Routes that start alike share their beginning. */
export interface Route {
  link: Link;
  length: number;
  before: Route | null;
}

/** Whether a link cannot be taken, can be taken but ends the journey, or leads on. */
export type Passage = "closed" | "halts" | "open";

/**
 * A shortest route over every link that can be taken within `range`, nearest first. A hex is listed once for
 * each side it can be entered by, but never the start.
 */
export function routesFrom(
  grid: HexGrid,
  start: Hex,
  range: number,
  passage: (link: Link) => Passage,
): Route[] {
  const routes: Route[] = [];
  const frontier: Array<Route | null> = range > 0 ? [null] : [];
  const opened = [start];
  for (const before of frontier) {
    const length = (before?.length ?? 0) + 1;
    for (const link of grid.linksOf(before?.link.to ?? start)) {
      if (link.to === start || passesThrough(before, link.to)) continue;
      const way = passage(link);
      if (way === "closed") continue;
      const route = { link, length, before };
      routes.push(route);
      if (way === "halts" || length === range || opened.includes(link.to)) continue;
      opened.push(link.to);
      frontier.push(route);
    }
  }
  return routes;
}

export function passesThrough(route: Route | null, hex: Hex): boolean {
  for (let leg = route; leg; leg = leg.before) if (leg.link.to === hex) return true;
  return false;
}

export function linksAlong(route: Route | null): Link[] {
  const links: Link[] = [];
  for (let leg = route; leg; leg = leg.before) links.push(leg.link);
  return links.reverse();
}

/** For every hex, the fewest links from any of the starts; Infinity where there is no way. */
export function distancesFrom(
  grid: HexGrid,
  starts: readonly Hex[],
  isOpen: (link: Link) => boolean,
): number[] {
  const distances = grid.hexes.map(() => Number.POSITIVE_INFINITY);
  const frontier = [...starts];
  for (const start of starts) distances[start] = 0;
  for (const hex of frontier) {
    for (const link of grid.linksOf(hex)) {
      if (distances[link.to] !== Number.POSITIVE_INFINITY || !isOpen(link)) continue;
      distances[link.to] = (distances[hex] as number) + 1;
      frontier.push(link.to);
    }
  }
  return distances;
}
