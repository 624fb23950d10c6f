import type { ReactNode } from "react";
import type { GameEvent } from "../../../engine/table.ts";
import { exploded } from "../../../games/brikwars/base/explosions.ts";
import { damaged } from "../../../games/brikwars/base/harm.ts";
import { pushed } from "../../../games/brikwars/base/placing.ts";
import { attacked } from "../../../games/brikwars/base/to-hit.ts";
import { moved } from "../../../games/brikwars/base/travel.ts";
import type { Scene } from "../../../games/brikwars/model/state.ts";
import { pointsOf } from "../../board/svg.ts";
import { Label } from "./marks.tsx";
import { findUnit } from "./scene.ts";

/** A squad's attack is many rolls, so each is shown only briefly. */
const PACES: Record<string, number> = {
  attack: 380,
  damage: 480,
  parry: 380,
  noted: 300,
  move: 550,
  explosion: 900,
};

export function pace({ type }: GameEvent): number {
  return PACES[type] ?? 600;
}

function marksOf(scene: Scene, event: GameEvent): ReactNode {
  if (moved.is(event))
    return event.legs.map(({ unit, path }) => (
      <polyline key={unit} className="bw-trail" points={pointsOf(path)} />
    ));
  if (pushed.is(event)) return <polyline className="bw-trail" points={pointsOf(event.path)} />;
  if (attacked.is(event))
    return <polyline className={event.hit ? "bw-tracer hit" : "bw-tracer"} points={pointsOf(event.line)} />;
  if (exploded.is(event))
    return <circle className="bw-burst" cx={event.at.x} cy={event.at.y} r={event.radius} />;
  const unit = damaged.is(event) && findUnit(scene, event.unit);
  if (!unit || !damaged.is(event)) return null;
  return (
    <Label at={{ x: unit.x, y: unit.y - unit.radius - 0.2 }} className={event.lost > 0 ? "hurt" : ""}>
      {event.lost === 0 ? "Unharmed" : event.left === 0 ? "Out!" : `−${event.lost} ${event.points}`}
    </Label>
  );
}

/** Marks the event that has just happened, and fades. */
export function Playback({ scene, event }: { scene: Scene; event: GameEvent }): ReactNode {
  return <g className="bw-playback">{marksOf(scene, event)}</g>;
}

/** Whom an event is about, to keep in sight. */
export function actorIn(event: GameEvent): string | undefined {
  if (moved.is(event)) return event.legs[0]?.unit;
  return attacked.is(event) ? (event.target ?? event.unit) : undefined;
}
