import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Point } from "../../board/use-camera.ts";
import { prefersStillness } from "../../ui/hooks.ts";
import { translation } from "./geometry.ts";

const STEP_MS = 70;

/** How long a piece takes over a route of this many points, at normal speed. */
export function travelTime(points: number): number {
  return Math.min(900, 150 + points * STEP_MS);
}

interface MovingProps {
  at: Point;
  /** Points to pass through on the way to `at`, each time that `id` changes. */
  route?: { id: number; points: readonly Point[] };
  children: ReactNode;
}

/** Puts a piece at a point. It gets there along its route if it has one, and otherwise glides straight. */
export function Moving({ at: { x, y }, route, children }: MovingProps): ReactNode {
  const element = useRef<SVGGElement>(null);
  const before = useRef<{ at: Point; route?: number }>({ at: { x, y }, route: route?.id });
  const travel = useEffectEvent((at: Point, id: number | undefined): void => {
    const from = before.current;
    before.current = { at, route: id };
    const via = id !== from.route ? (route?.points ?? []) : [];
    const still = via.length === 0 && from.at.x === at.x && from.at.y === at.y;
    if (!element.current || still || prefersStillness()) return;
    const points = [from.at, ...via, at].filter(
      (point, index, all) => point.x !== all[index - 1]?.x || point.y !== all[index - 1]?.y,
    );
    const tempo = Number(getComputedStyle(element.current).getPropertyValue("--tempo"));
    element.current.animate(
      points.map((point) => ({ transform: translation(point) })),
      { duration: travelTime(points.length) * tempo, easing: "ease-in-out" },
    );
  });
  useLayoutEffect(() => travel({ x, y }, route?.id), [x, y, route?.id]);
  return (
    <g ref={element} style={{ transform: translation({ x, y }) }}>
      {children}
    </g>
  );
}
