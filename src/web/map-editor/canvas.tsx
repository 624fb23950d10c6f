import { type ReactNode, useEffect, useId, useMemo, useRef } from "react";
import type { Fields } from "../../engine/plain-data.ts";
import type { Area } from "../board/use-camera.ts";
import type { CutOff, MapKit, Stroke, Tool } from "./contract.ts";
import { TracedPicture, tracingIn } from "./tracing.tsx";
import { usePen } from "./use-pen.ts";

export interface View {
  zoom: number;
  /** A finger scrolls the map, and does not draw. */
  isScrolling: boolean;
  /** How much of the drawing shows over a picture that is being traced, from 0 to 1. */
  cover: number;
}

interface CanvasProps {
  kit: MapKit;
  map: Fields;
  tool: Tool;
  isBox: boolean;
  view: View;
  cutOff: readonly CutOff[];
  onChange(map: Fields): void;
}

export function viewBoxOf({ x, y, width, height }: Area, margin: number): string {
  return `${x - margin} ${y - margin} ${width + 2 * margin} ${height + 2 * margin}`;
}

/** The map, as it would be if the stroke under way ended now. */
export function Canvas({ kit, map, tool, isBox, view, cutOff, onChange }: CanvasProps): ReactNode {
  const hatching = useId();
  const marker = useRef<SVGCircleElement>(null);
  const lattice = tool.lattice(map);
  const { at, stroke, handlers } = usePen(lattice, (drawn) => onChange(tool.apply(map, drawn, isBox)));
  // A pointer moves many times between two points of a stroke, and a large map is slow to draw.
  const strokeText = stroke && JSON.stringify(stroke);
  const shown = useMemo(
    () => (strokeText ? tool.apply(map, JSON.parse(strokeText) as Stroke, isBox) : map),
    [map, tool, isBox, strokeText],
  );
  const picture = useMemo(() => <kit.Picture map={shown} />, [kit, shown]);
  const area = kit.area(map);
  const tracing = tracingIn(map);
  const shape = (area.width + 2 * kit.margin) / (area.height + 2 * kit.margin);
  const unit = kit.margin / 2;

  useEffect(() => {
    const isByKeys = marker.current?.ownerSVGElement?.matches(":focus-visible:not(:hover)");
    if (isByKeys) marker.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });

  return (
    <>
      <div className="map-window">
        <svg
          viewBox={viewBoxOf(area, kit.margin)}
          style={{ width: `calc(${view.zoom} * min(100%, ${shape} * var(--map-height)))` }}
          className={view.isScrolling ? undefined : "drawing"}
          role="application"
          aria-label="The map. Arrow keys move, and Enter draws at the cursor. Space puts the pen down and lifts it again."
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is one tab stop, and handles its own keys
          tabIndex={0}
          {...handlers}
          onPointerDown={view.isScrolling ? undefined : handlers.onPointerDown}
        >
          <pattern
            id={hatching}
            width={unit}
            height={unit}
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(45)"
          >
            <rect width={unit / 3} height={unit} fill="#e0301e" opacity="0.7" />
          </pattern>
          {tracing && <TracedPicture tracing={tracing} area={area} />}
          <g opacity={tracing ? view.cover : 1}>{picture}</g>
          {!stroke && (
            <path
              className="cut-off"
              d={cutOff.map(({ outline }) => outline).join("")}
              fill={`url(#${hatching})`}
            />
          )}
          {at && (
            <circle
              ref={marker}
              className={stroke ? "map-cursor down" : "map-cursor"}
              cx={at.x}
              cy={at.y}
              r={lattice.rowGap * 0.36}
            />
          )}
        </svg>
      </div>
      <p className="muted row map-readout">
        <span className="push" aria-live="polite">
          {at && kit.describe(shown, at)}
        </span>
        <span className="key">Arrows move · Enter draws · Space starts and ends a stroke</span>
      </p>
    </>
  );
}
