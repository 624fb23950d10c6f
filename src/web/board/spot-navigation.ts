import type { Point } from "./use-camera.ts";

export const DIRECTIONS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** How much worse it is for a spot to lie off to the side than further ahead. */
const SIDEWAYS_COST = 2.5;

export function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The nearest spot that way, on any shape of board. */
export function spotTowards(board: Element, from: Element, way: Point): SVGElement | undefined {
  const start = centreOf(from);
  const near = from.getBoundingClientRect().width / 4;
  let best: { spot: SVGElement; cost: number } | undefined;
  for (const spot of board.querySelectorAll<SVGElement>(".spot[tabindex]")) {
    const { x, y } = centreOf(spot);
    const ahead = (x - start.x) * way.x + (y - start.y) * way.y;
    const aside = Math.abs((x - start.x) * way.y + (y - start.y) * way.x);
    const cost = ahead + SIDEWAYS_COST * aside;
    if (ahead > near && cost <= (best?.cost ?? Infinity)) best = { spot, cost };
  }
  return best?.spot;
}

/** The piece on offer after this one; failing that, any place on offer, or any spot at all. */
export function nextOffer(board: Element, from: Element | null): SVGElement | undefined {
  const spots = [".offered[data-piece]", ".offered", ".spot[tabindex]"]
    .map((selector) => [...board.querySelectorAll<SVGElement>(selector)])
    .find((found) => found.length > 0);
  return spots?.[(spots.indexOf(from as SVGElement) + 1) % spots.length];
}
