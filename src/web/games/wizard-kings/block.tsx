import sword from "icon:broadsword";
import soldier from "icon:swordman";
import fort from "icon:tower-flag";
import type { ReactNode } from "react";
import { numbersFrom } from "../../../engine/numbers.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Kind } from "../../../games/wizard-kings/content/army.ts";
import { emblemOf } from "../../ui/emblem.ts";
import { Glyph } from "../../ui/icon.tsx";
import { lookOf } from "../../ui/seats.tsx";

/** Blocks are drawn this wide, about the origin, and scaled by whoever places them. */
export const BLOCK = 40;

const HALF = BLOCK / 2;
const PIP_GAP = 6.4;

function Wood({ owner }: { owner: Seat }): ReactNode {
  const face = { x: -HALF, y: -HALF, width: BLOCK, height: BLOCK, rx: 4 };
  const { colour } = lookOf(owner);
  return (
    <>
      <rect {...face} x={-HALF + 1.5} y={-HALF + 5} className="wk-shadow" />
      <rect {...face} y={-HALF + 3} fill={`color-mix(in srgb, ${colour} 52%, #000)`} />
      <rect {...face} fill={colour} className="wk-wood" />
    </>
  );
}

export function BlockBack({ owner }: { owner: Seat }): ReactNode {
  return (
    <>
      <Wood owner={owner} />
      <path d={lookOf(owner).shape} transform="scale(7)" className="wk-brand" />
    </>
  );
}

interface FaceProps {
  owner: Seat;
  kind: Kind;
  steps: number;
  hasArtifact?: boolean;
}

/** Each edge has its own number of pips, and the block stands with its present steps on top. */
export function BlockFace({ owner, kind, steps, hasArtifact }: FaceProps): ReactNode {
  const edges = numbersFrom(1, kind.steps);
  return (
    <>
      <Wood owner={owner} />
      <g className="wk-turning" style={{ rotate: `${(steps - kind.steps) * 90}deg` }}>
        <rect x={-17.5} y={-17.5} width={35} height={35} rx={2.5} className="wk-sticker" />
        {edges.map((pips) => (
          <g
            key={pips}
            transform={`rotate(${(kind.steps - pips) * 90})`}
            className={pips === steps ? "wk-pips now" : "wk-pips"}
          >
            {edges.slice(0, pips).map((pip) => (
              <circle
                key={pip}
                cx={(pip - (pips + 1) / 2) * (pips === steps ? PIP_GAP : 4)}
                cy={pips === steps ? -13.4 : -15}
                r={pips === steps ? 2.7 : 1.2}
              />
            ))}
          </g>
        ))}
      </g>
      <Glyph outline={emblemOf(kind, kind.isFort ? fort : soldier)} size={23} y={2} fill="#2b2118" />
      {kind.rating && (
        <g transform="translate(13 17) scale(.92)" className="wk-rating">
          <rect x={-9.5} y={-6} width={19} height={12} rx={3} />
          <text y={3.8}>{kind.rating}</text>
        </g>
      )}
      {hasArtifact && (
        <g transform="translate(-15 15)">
          <circle r={6} className="wk-coin" />
          <Glyph outline={sword} size={9} fill="#2b2118" />
        </g>
      )}
    </>
  );
}

/** A block outside the map. Without a label it is decoration. */
export function BlockPicture({ label, children }: { label?: string; children: ReactNode }): ReactNode {
  return (
    <svg className="wk-picture" viewBox="-23 -22 47 48" role="img" aria-label={label} aria-hidden={!label}>
      {children}
    </svg>
  );
}

/** "B2 · Move 2 · forest". */
export function statsOf({ rating, move, type, isFort, isTreasure }: Kind): string {
  return [isTreasure ? "Treasure" : rating, isFort ? "fort" : `Move ${move}`, type === "none" ? [] : type]
    .flat()
    .join(" · ");
}
