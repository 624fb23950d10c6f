import { type PointerEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { type Circle, distance, type Point } from "../../../boards/open/geometry.ts";
import type { Scene } from "../../../games/brikwars/model/state.ts";
import type { Subject } from "../../advice/use-odds.ts";
import { Tip } from "../../board/spot.tsx";
import { BlastTip } from "./forecast-tip.tsx";
import { PlanMarks, Reachable, Ring } from "./marks.tsx";
import { onTable, type Pointing } from "./pointing.ts";

/** A press that wanders fewer pixels than this is a click. */
const DRAG_PIXELS = 6;
/** Two taps this many inches apart, or fewer, mean the same spot. */
const SAME_SPOT = 0.75;
/** How long the pointer must rest before the odds of a blast there are asked for. */
const REST_MS = 200;

function BlastOdds({
  blast,
  subject,
  byTouch,
}: {
  blast: Circle;
  subject: Subject;
  byTouch: boolean;
}): ReactNode {
  const ring = useRef<SVGCircleElement>(null);
  const [anchor, setAnchor] = useState<Element | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setAnchor(ring.current), REST_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <circle ref={ring} cx={blast.x} cy={blast.y} r={blast.radius} fill="none" />
      {anchor && (
        <Tip id="bw-blast-odds" anchor={anchor} patient={false}>
          <BlastTip subject={subject} />
          {byTouch && <p className="tap-again">Tap the spot again to confirm</p>}
        </Tip>
      )}
    </>
  );
}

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
  const [byTouch, setByTouch] = useState(false);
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

  /** A finger cannot hover, so its first tap shows a blast and its odds, and a second within it fires. */
  function click(at: Point): void {
    if (!pointing) onIdleClick(at);
    else if (!byTouch || !pointing.plan(at).blast) answer(pointing, at);
    else if (point && distance(point, at) <= SAME_SPOT) answer(pointing, point);
    else setPoint(at);
  }

  // What a finger last tapped belongs to the prompt that it tapped for.
  useEffect(() => {
    if (byTouch) setPoint(undefined);
  }, [pointing, byTouch]);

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
        onPointerDown={({ pointerType }) => setByTouch(pointerType === "touch")}
        onPointerLeave={({ pointerType }) => !drag && pointerType !== "touch" && setPoint(undefined)}
        onClick={(event) => click(onTable(scene, pointOf(event)))}
      />
      {children}
      {plan && point && <PlanMarks plan={plan} at={point} />}
      {plan?.blast && plan.key && active && (
        <BlastOdds
          key={plan.key}
          blast={plan.blast}
          subject={{ depth: active.depth, keys: [...active.keys, plan.key] }}
          byTouch={byTouch}
        />
      )}
    </g>
  );
}
