import { type ReactNode, useId } from "react";
import { Glyph } from "./icon.tsx";
import { lookOf } from "./seats.tsx";

export interface CoverArt {
  sky: [top: string, horizon: string];
  ground: string;
  /** The icon that is repeated along the horizon. */
  skyline: string;
  /** The icons of three pieces that stand in front. */
  pieces: [string, string, string];
}

const SKYLINE = [
  { x: 30, size: 120 },
  { x: 130, size: 84 },
  { x: 275, size: 96 },
  { x: 372, size: 132 },
];

const STANDS = [
  { x: 96, y: 146, size: 34, seat: 0 },
  { x: 304, y: 146, size: 34, seat: 1 },
  { x: 200, y: 138, size: 48, seat: 0 },
];

const HORIZON = 136;
const GRID = [-500, -300, -100, 100, 300, 500, 700, 900]
  .map((x) => `M${200 + (x - 200) * 0.3} ${HORIZON}L${200 + (x - 200) * 0.7} 210`)
  .concat([148, 166, 192].map((y) => `M0 ${y}H400`))
  .join("");

/** A game's picture on the home page. */
export function Cover({ sky, ground, skyline, pieces }: CoverArt): ReactNode {
  const id = useId();
  return (
    <svg className="cover" viewBox="0 0 400 210" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <linearGradient id={id} x2="0" y2="1">
        <stop stopColor={sky[0]} />
        <stop offset="1" stopColor={sky[1]} />
      </linearGradient>
      <rect width="400" height={HORIZON} fill={`url(#${id})`} />
      <circle cx="200" cy="104" r="76" fill="#fff" opacity="0.16" />
      {SKYLINE.map(({ x, size }) => (
        <Glyph
          key={x}
          outline={skyline}
          x={x}
          y={HORIZON - size * 0.42}
          size={size}
          fill="#0c0e16"
          opacity={0.6}
        />
      ))}
      <rect y={HORIZON} width="400" height="80" fill={ground} />
      <path d={GRID} stroke="#000" opacity="0.18" />
      {STANDS.map(({ x, y, size, seat }, at) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <ellipse cy={size} rx={size} ry={size / 5} opacity="0.35" />
          <path d={lookOf(seat).shape} transform={`scale(${size})`} fill={lookOf(seat).colour} />
          <circle r={size * 0.8} fill="#171a21" stroke="#fff" strokeWidth="2" />
          <Glyph outline={pieces[at] ?? skyline} size={size * 1.15} fill="#fff" />
        </g>
      ))}
    </svg>
  );
}
