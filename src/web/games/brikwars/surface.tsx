import { type PointerEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Point } from "../../../boards/open/geometry.ts";
import type { Scene } from "../../../games/brikwars/model/state.ts";
import { PlanMarks, Reachable, Ring } from "./marks.tsx";
import { onTable, type Pointing } from "./pointing.ts";

/** A press that wanders fewer pixels than this is a click. */
const DRAG_PIXELS = 6;

interface SurfaceProps {
  scene: Scene;
  /** What a click on the table does. */
  pointing: Pointing | undefined;
  /** What dragging a piece does, by its id. */
  dragging(piece: string): Pointing | undefined;
  onAnswer(pointing: Pointing, key: string): void;
  onIdleClick(point: Point): void;
  ground: ReactNode;
  /** The pieces. */
  children: ReactNode;
}

/** Follows the pointer over the open table, and draws the move that a click or a drop would make. */
export function Surface({
  scene,
  pointing,
  dragging,
  onAnswer,
  onIdleClick,
  ground,
  children,
}: SurfaceProps): ReactNode {
  const root = useRef<SVGGElement>(null);
  const [drag, setDrag] = useState<Pointing>();
  const [point, setPoint] = useState<Point>();
  const active = drag ?? pointing;
  const plan = useMemo(() => point && active?.plan(point), [active, point]);

  function pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    return new DOMPoint(clientX, clientY).matrixTransform(root.current?.getScreenCTM()?.inverse());
  }

  function answer(chosen: Pointing, at: Point): void {
    const { key } = chosen.plan(onTable(scene, at));
    setPoint(undefined);
    if (key !== undefined) onAnswer(chosen, key);
  }

  // The board pans on these events, and listens for them before React does.
  useEffect(() => {
    const listening = new AbortController();
    const keep = (event: Event): void => {
      if ((event.target as Element).closest(".draggable")) event.stopPropagation();
    };
    for (const type of ["mousedown", "touchstart"]) root.current?.addEventListener(type, keep, listening);
    return () => listening.abort();
  }, []);

  function grab(down: PointerEvent): void {
    const piece = (down.target as Element).closest(".draggable")?.getAttribute("data-piece");
    const held = piece && down.button === 0 ? dragging(piece) : undefined;
    if (!held) return;
    const start = pointOf(down);
    const listening = new AbortController();
    let to: Point | undefined;
    const follow = (event: globalThis.PointerEvent): void => {
      if (!to && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_PIXELS) return;
      const { x, y } = pointOf(event);
      to = onTable(scene, { x: held.anchor.x + x - start.x, y: held.anchor.y + y - start.y });
      setDrag(held);
      setPoint(to);
    };
    const release = ({ type }: Event): void => {
      listening.abort();
      setDrag(undefined);
      if (to && type === "pointerup") answer(held, to);
    };
    addEventListener("pointermove", follow, listening);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, listening);
  }

  return (
    <g ref={root} className={drag ? "bw-board dragging" : "bw-board"} onPointerDown={grab}>
      {ground}
      {active?.area && <Reachable centre={active.anchor} {...active.area} />}
      {active?.range !== undefined && <Ring around={active.anchor} inches={active.range} kind="limit" />}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys have the suggested points instead */}
      <rect
        className={pointing ? "bw-surface live" : "bw-surface"}
        width={scene.content.table.width}
        height={scene.content.table.height}
        onPointerMove={(event) =>
          pointing && !drag && event.pointerType !== "touch" && setPoint(onTable(scene, pointOf(event)))
        }
        onPointerLeave={() => !drag && setPoint(undefined)}
        onClick={(event) =>
          pointing ? answer(pointing, pointOf(event)) : onIdleClick(onTable(scene, pointOf(event)))
        }
      />
      {children}
      {plan && point && <PlanMarks plan={plan} at={point} />}
    </g>
  );
}
