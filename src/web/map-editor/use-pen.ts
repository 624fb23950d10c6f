import { type DOMAttributes, type KeyboardEvent, type PointerEvent, useState } from "react";
import { DIRECTIONS } from "../board/spot-navigation.ts";
import type { Point } from "../board/use-camera.ts";
import type { Stroke } from "./contract.ts";
import { inRow, type Lattice, nearest, pointsAlong, stepFrom } from "./lattice.ts";

interface Pen {
  at: Point | undefined;
  /** The one being drawn. */
  stroke: Stroke | undefined;
  handlers: DOMAttributes<SVGSVGElement>;
}

/** A pointer leaves a trail between the points of the lattice. The keyboard's is on them. */
type Trail = { pointer: number | "keys"; points: Point[] };

const ORIGIN = { x: 0, y: 0 };

/** Makes strokes from a mouse, a finger or the keyboard. */
export function usePen(lattice: Lattice, onStroke: (stroke: Stroke) => void): Pen {
  const [cursor, setCursor] = useState<Point>();
  const [trail, setTrail] = useState<Trail>();
  const at = cursor && inRow(lattice, cursor);
  const strokeOf = ({ pointer, points }: Trail): Stroke =>
    pointer === "keys" ? points : pointsAlong(lattice, points);

  function lift(drawn: Trail): void {
    setTrail(undefined);
    onStroke(strokeOf(drawn));
  }

  function follow({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const near = nearest(lattice, { x, y });
    if (near.x !== cursor?.x || near.y !== cursor.y) setCursor(near);
    return { x, y };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const way = DIRECTIONS[event.key];
    const here = at ?? inRow(lattice, ORIGIN);
    if (way) {
      const next = stepFrom(lattice, cursor ?? here, way, trail !== undefined);
      setCursor(next);
      if (trail) setTrail({ ...trail, points: [...trail.points, inRow(lattice, next)] });
    } else if (event.key === "Escape") setTrail(undefined);
    else if (event.key === " " && !trail) setTrail({ pointer: "keys", points: [here] });
    else if (event.key === " " || event.key === "Enter") lift(trail ?? { pointer: "keys", points: [here] });
    else return;
    event.preventDefault();
  }

  return {
    at,
    stroke: trail && strokeOf(trail),
    handlers: {
      onKeyDown,
      onFocus: () => setCursor((was) => was ?? inRow(lattice, ORIGIN)),
      onBlur: () => setTrail((was) => (was?.pointer === "keys" ? undefined : was)),
      onPointerDown(event) {
        // A second finger means a pinch, and not a stroke.
        if (!event.isPrimary || event.button !== 0) return setTrail(undefined);
        event.currentTarget.setPointerCapture(event.pointerId);
        setTrail({ pointer: event.pointerId, points: [follow(event)] });
      },
      onPointerMove(event) {
        const point = follow(event);
        setTrail((was) =>
          was?.pointer === event.pointerId ? { ...was, points: [...was.points, point] } : was,
        );
      },
      onPointerUp(event) {
        if (trail?.pointer === event.pointerId) lift({ ...trail, points: [...trail.points, follow(event)] });
      },
      onPointerCancel: () => setTrail(undefined),
    },
  };
}
