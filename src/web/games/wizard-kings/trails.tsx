import swords from "icon:crossed-swords";
import wing from "icon:feathered-wing";
import type { ReactNode } from "react";
import type { Hex, Link } from "../../../boards/hex/grid.ts";
import type { GameEvent, Seat } from "../../../engine/table.ts";
import { NO_TRAFFIC, roomOver, terrainFor } from "../../../games/wizard-kings/base/hexsides.ts";
import { moves } from "../../../games/wizard-kings/base/movement.ts";
import { retreatsTo } from "../../../games/wizard-kings/base/retreats.ts";
import type { Kind } from "../../../games/wizard-kings/content/army.ts";
import { hexName, limitsOf } from "../../../games/wizard-kings/model/land.ts";
import { pointsOf } from "../../board/svg.ts";
import { Glyph } from "../../ui/icon.tsx";
import { lookOf } from "../../ui/seats.tsx";
import type { Scene } from "./scene.ts";

export interface Journey {
  seat: Seat;
  from: Hex;
  via: Hex | undefined;
  to: Hex;
}

export function journeyOf({ content }: Scene, event: GameEvent | undefined): Journey | undefined {
  if (!event || !(moves.is(event) || retreatsTo.is(event)) || event.seat === null) return undefined;
  const { grid } = content.board;
  const [from, to] = [grid.named(event.from), grid.named(event.to)];
  const via = moves.is(event) ? grid.named(event.via ?? "") : undefined;
  return from === undefined || to === undefined
    ? undefined
    : { seat: event.seat, from, via: via === from ? undefined : via, to };
}

/** Puts its children on a link, `share` of the way along and pointing along it. */
export function OnLink({
  scene,
  link,
  share,
  children,
}: {
  scene: Scene;
  link: Pick<Link, "from" | "to">;
  share: number;
  children: ReactNode;
}): ReactNode {
  const [at, end] = [scene.layout.along(link, share), scene.layout.centre(link.to)];
  const angle = (Math.atan2(end.y - at.y, end.x - at.x) * 180) / Math.PI;
  return <g transform={`translate(${at.x} ${at.y}) rotate(${angle})`}>{children}</g>;
}

export const ARROWHEAD = "M-6-7L8 0L-6 7L-3 0Z";

export function Trail({
  scene,
  path,
  colour,
}: {
  scene: Scene;
  path: readonly Hex[];
  colour: string;
}): ReactNode {
  const [from, to] = path.slice(-2);
  if (from === undefined || to === undefined) return null;
  const share = 1 - 0.3 / scene.content.board.grid.distance(from, to);
  const points = pointsOf([
    ...path.slice(0, -1).map((hex) => scene.layout.centre(hex)),
    scene.layout.along({ from, to }, share),
  ]);
  return (
    <g className="wk-trail" pointerEvents="none">
      <polyline points={points} />
      <polyline points={points} style={{ stroke: colour, strokeWidth: 3.5 }} />
      <OnLink scene={scene} link={{ from, to }} share={share}>
        <path d={ARROWHEAD} transform="scale(1.3)" fill={colour} />
      </OnLink>
    </g>
  );
}

/** Hexes to be fought over, and the hexsides that each army entered by. */
export function Contests({ scene }: { scene: Scene }): ReactNode {
  const { contests, battle } = scene.state;
  return [...contests, ...(battle && battle.stage !== "regroup" ? [battle] : [])].map((contest) => {
    const { hex, entries } = contest;
    const corner = scene.layout.corners(hex, 0.92)[1];
    return (
      <g key={hex} pointerEvents="none">
        <polygon
          points={pointsOf(scene.layout.corners(hex, 0.97))}
          className={contest === battle ? "wk-contest now" : "wk-contest"}
        />
        {entries.map(({ from, seat }) => (
          <OnLink key={from} scene={scene} link={{ from, to: hex }} share={0.44}>
            <path d={ARROWHEAD} fill={lookOf(seat).colour} className="wk-entry" />
          </OnLink>
        ))}
        <circle cx={corner?.x} cy={corner?.y} r={8} fill="#a8261c" />
        <Glyph outline={swords} size={11} {...corner} fill="#fff" />
      </g>
    );
  });
}

/** How much of each hexside the viewer has used since its limit was renewed. */
export function HexsideUse({ scene }: { scene: Scene }): ReactNode {
  const { own } = scene.state;
  const { board, chart } = scene.content;
  return board.grid.sides.map((link) => {
    const used = own?.crossed[link.side];
    if (!own || (!used && !own.bridges.includes(link.side))) return null;
    const { plain, native, flyer } = used ?? { plain: 0, native: 0, flyer: 0 };
    const { limit, natives } = limitsOf(scene, link.side, terrainFor(scene, own, link.side));
    const most = Math.min(natives, limit + native);
    const { x, y } = scene.layout.along(link, 0.5);
    const isWalked = plain + native > 0 || flyer === 0;
    return (
      <g key={link.side} transform={`translate(${x} ${y})`} className="wk-use" pointerEvents="none">
        {isWalked && (
          <g className={plain + native >= most ? "full" : undefined}>
            <rect x={-12} y={-6.5} width={24} height={13} rx={6.5} />
            <text y={3.4}>{`${plain + native}/${most}`}</text>
          </g>
        )}
        {flyer > 0 && (
          <g
            transform={`translate(0 ${isWalked ? 14 : 0})`}
            className={flyer >= chart.flyers ? "full" : undefined}
          >
            <rect x={-17} y={-6.5} width={34} height={13} rx={6.5} />
            <Glyph outline={wing} size={10} x={-9} fill="#fff" />
            <text x={5} y={3.4}>{`${flyer}/${chart.flyers}`}</text>
          </g>
        )}
      </g>
    );
  });
}

/** For a tip: what each hexside of a route is, and what this block would leave of it. */
export function Crossings({
  scene,
  path,
  kind,
}: {
  scene: Scene;
  path: readonly Hex[];
  kind: Kind;
}): ReactNode {
  const { grid, roads } = scene.content.board;
  const traffic = scene.state.own ?? NO_TRAFFIC;
  const links = path.slice(1).flatMap((to, at) => grid.link(path[at] ?? to, to) ?? []);
  return (
    <dl className="wk-facts">
      {links.map(({ from, to, side }) => {
        const left = roomOver(scene, traffic, kind, side) - 1;
        return (
          <div key={side}>
            <dt>
              {hexName(scene, from)}–{hexName(scene, to)},{" "}
              {kind.type === "flyer" ? "flying" : roads[side] ? "road" : terrainFor(scene, traffic, side)}
            </dt>
            <dd>{left > 0 ? `${left} more may follow` : "fills it"}</dd>
          </div>
        );
      })}
    </dl>
  );
}
