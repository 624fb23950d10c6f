/** Things drawn over a square map for a moment. */

import type { ReactNode } from "react";
import { pointsOf } from "../../board/svg.ts";
import type { Point } from "../../board/use-camera.ts";
import { CELL } from "./geometry.ts";

export function Trail({ points }: { points: readonly Point[] }): ReactNode {
  return <polyline className="trail" points={pointsOf(points)} />;
}

interface LineProps {
  from: Point;
  to: Point;
  /** A line that is being considered, one that cannot be drawn, or a shot on its way. */
  kind: "aimed" | "barred" | "fired";
}

/** Runs between the middles of two squares, as the rules' lines do, but stops short of the bases on them. */
export function LineOfFire({ from, to, kind }: LineProps): ReactNode {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return null;
  const inset = (CELL * 0.44) / length;
  const [x, y] = [(to.x - from.x) * inset, (to.y - from.y) * inset];
  return (
    <path className={`line-of-fire ${kind}`} d={`M${from.x + x} ${from.y + y}L${to.x - x} ${to.y - y}`} />
  );
}

interface CalloutProps {
  at: Point;
  tone: "harm" | "help" | "plain";
  children: string;
}

/** A word or number that rises from a piece and fades. */
export function Callout({ at, tone, children }: CalloutProps): ReactNode {
  return (
    <g className={`callout ${tone}`} transform={`translate(${at.x} ${at.y})`}>
      <circle r={CELL / 2} />
      <text y="-8">{children}</text>
    </g>
  );
}
