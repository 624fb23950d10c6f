/** What is drawn over the table: rulers, rings, sight lines and the like. */

import { memo, type ReactNode } from "react";
import type { Circle, Point } from "../../../boards/open/geometry.ts";
import { lengthOf, pointAlong } from "../../../boards/open/routes.ts";
import { linesTo } from "../../../games/brikwars/base/modifiers.ts";
import type { Scene, Unit } from "../../../games/brikwars/model/state.ts";
import { pointsOf } from "../../board/svg.ts";
import type { Offer } from "./offers.ts";
import type { Plan } from "./pointing.ts";
import { findUnit } from "./scene.ts";

/** Words on the table. They are set large and scaled down, since browsers will not set type an inch high. */
export function Label({
  at,
  className = "",
  children,
}: {
  at: Point;
  className?: string;
  children: string;
}): ReactNode {
  return (
    <text className={`bw-label ${className}`} transform={`translate(${at.x} ${at.y}) scale(0.04)`}>
      {children}
    </text>
  );
}

export function Ring({ around, inches, kind }: { around: Circle; inches: number; kind: string }): ReactNode {
  return (
    <circle
      className={`bw-ring ${kind}`}
      cx={around.x}
      cy={around.y}
      r={Math.max(0, around.radius + inches)}
    />
  );
}

const ROWS = 180;
const PROBES = 36;
const HALVINGS = 5;

interface ReachableProps {
  centre: Point;
  radius: number;
  holds(point: Point): boolean;
}

/** Drawn in thin rows, each found by probing along it and closing in on its ends. */
export const Reachable = memo(function Reachable({ centre, radius, holds }: ReachableProps): ReactNode {
  const [pitch, stride] = [(2 * radius) / ROWS, (2 * radius) / PROBES];
  let outline = "";
  for (let row = 0; row < ROWS; row++) {
    const y = centre.y - radius + (row + 0.5) * pitch;
    let from: number | undefined;
    for (let probe = 0; probe <= PROBES + 1; probe++) {
      let x = centre.x - radius + probe * stride;
      const isIn = holds({ x, y });
      if (isIn === (from !== undefined)) continue;
      for (let back = stride / 2, halving = 0; halving < HALVINGS; back /= 2, halving++) {
        if (holds({ x: x - back, y }) === isIn) x -= back;
      }
      if (from !== undefined) outline += `M${from} ${y - pitch / 2}H${x}v${pitch * 1.02}H${from}Z`;
      from = isIn ? x : undefined;
    }
  }
  return <path className="bw-reach" d={outline} />;
});

function Ruler({ points }: { points: readonly Point[] }): ReactNode {
  const ticks = Array.from({ length: Math.floor(lengthOf(points)) }, (_, inch) =>
    pointAlong(points, inch + 1),
  );
  return (
    <>
      <polyline className="bw-ruler" points={pointsOf(points)} />
      {ticks.map(({ x, y }) => (
        <circle key={`${x},${y}`} className="bw-tick" cx={x} cy={y} r={0.06} />
      ))}
    </>
  );
}

function Ghosts({ ghosts }: { ghosts: readonly Circle[] }): ReactNode {
  return [...ghosts.entries()].map(([key, ghost]) => (
    <Ring key={key} around={ghost} inches={0} kind="ghost" />
  ));
}

export function PlanMarks({
  plan: { key, ruler, label, ghosts, blast, range },
  at,
}: {
  plan: Plan;
  at: Point;
}): ReactNode {
  const end = ruler.at(-1) ?? at;
  return (
    <g className={key === undefined ? "bw-plan refused" : "bw-plan"}>
      {blast && <Ring around={blast} inches={0} kind="blast" />}
      {range && (
        <g clipPath="url(#bw-table)">
          <Ring around={range} inches={0} kind="range" />
        </g>
      )}
      {ruler.length > 0 && <Ruler points={ruler} />}
      <Ghosts ghosts={ghosts} />
      {label && (
        <Label
          at={{
            x: end.x,
            y: Math.max(0.8, Math.min(end.y, ...ghosts.map(({ y, radius }) => y - radius)) - 0.4),
          }}
        >
          {label}
        </Label>
      )}
    </g>
  );
}

/** The three lines that decide cover, each coloured by what it meets. */
function SightLines({ scene, from, to }: { scene: Scene; from: Unit; to: Unit }): ReactNode {
  return [...linesTo(scene, from, to).entries()].map(([key, line]) => (
    <polyline
      key={key}
      className={line.meets ? "bw-sight covered" : "bw-sight"}
      points={pointsOf([from, line.to])}
    />
  ));
}

/** What an attack on a unit would look like. */
export function AttackMarks({
  scene,
  offer,
  target,
}: {
  scene: Scene;
  offer: Offer;
  target: Unit;
}): ReactNode {
  const { charge, forecast, order } = offer;
  const blast = (order?.data as { blast?: number | null } | undefined)?.blast;
  if (charge) {
    return charge.runs.map(({ unit: id, to }) => {
      const unit = findUnit(scene, id);
      return (
        unit && (
          <g key={id}>
            <Ruler points={[unit, to]} />
            <Ghosts ghosts={[{ ...to, radius: unit.radius }]} />
          </g>
        )
      );
    });
  }
  return (
    <>
      {blast ? <Ring around={{ ...target, radius: 0 }} inches={blast} kind="blast" /> : null}
      {[...(forecast?.lines ?? []).entries()].map(([key, line]) => {
        const [from, to] = [findUnit(scene, line.from), findUnit(scene, line.to)];
        return from && to && <SightLines key={key} scene={scene} from={from} to={to} />;
      })}
    </>
  );
}
