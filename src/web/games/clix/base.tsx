import "./cards.css";
import type { ReactNode } from "react";
import type { Seat } from "../../../engine/table.ts";
import { Glyph, type Outline } from "../../ui/icon.tsx";
import { lookOf } from "../../ui/seats.tsx";
import { CELL, type Footprint, ONE_SQUARE } from "./geometry.ts";

const RADIUS = 21;

export interface BaseProps {
  seat: Seat;
  icon: Outline;
  /** The share of its dial that is left, from 0 to 1. */
  health: number;
  tokens?: number;
  footprint?: Footprint;
  /** Against a standard figure. */
  scale?: number;
  /** It is acting, can be picked, can be attacked, or is being looked at. */
  ring?: "acting" | "ready" | "target" | "selected";
  /** Small icons at its foot, for what it holds or suffers. */
  badges?: ReadonlyArray<{ icon: string; fill: string }>;
}

/** A figure on its base, drawn about the origin. */
export function Base(props: BaseProps): ReactNode {
  const { seat, icon, health, tokens = 0, footprint = ONE_SQUARE, scale = 1, ring, badges = [] } = props;
  const { colour, shape } = lookOf(seat);
  const [across, down] = [footprint[0] * CELL, footprint[1] * CELL];
  const cover = { x: 2 - across / 2, y: 2 - down / 2, width: across - 4, height: down - 4, rx: 12 };
  const large = across > CELL || down > CELL;
  return (
    <>
      <rect {...cover} fill={colour} fillOpacity={large ? 0.35 : 0} />
      <g className="base" transform={`scale(${scale * Math.min(...footprint)})`}>
        <path d={shape} transform={`translate(1 2.5) scale(${RADIUS})`} opacity="0.35" />
        {ring && <path className={`ring ${ring}`} d={shape} transform={`scale(${RADIUS + 2.5})`} />}
        <path d={shape} transform={`scale(${RADIUS})`} fill={colour} />
        <circle r="16" fill="#171a21" stroke="#171a21" strokeWidth="3" />
        <circle
          className="health"
          r="15.8"
          pathLength="1"
          strokeDasharray={`${health} 1`}
          stroke={health <= 1 / 3 ? "#ff7b6e" : "#fff"}
        />
        <Glyph outline={icon} size={23} fill="#fff" />
        {Array.from({ length: tokens }, (_, at) => 17 - at * 11).map((x) => (
          <circle key={x} className="token" cx={x} cy="-18" r="5.5" />
        ))}
        {badges.map((badge, at) => (
          <g key={badge.icon} transform={`translate(${at * 15 - 16} 17)`}>
            <circle r="8" fill={badge.fill} stroke="#171a21" strokeWidth="1.5" />
            <Glyph outline={badge.icon} size={11} fill="#171a21" />
          </g>
        ))}
      </g>
    </>
  );
}

/** A base on its own, for a card or a list. */
export function Portrait(base: Pick<BaseProps, "seat" | "icon" | "health" | "tokens">): ReactNode {
  const hasPhoto = typeof base.icon !== "string" && base.icon.photo !== undefined;
  return (
    <svg className={hasPhoto ? "portrait with-photo" : "portrait"} viewBox="-26 -26 52 52" aria-hidden="true">
      <Base {...base} />
    </svg>
  );
}
