import type { ReactNode } from "react";
import { type Fields, isFields } from "../../engine/plain-data.ts";
import type { Area } from "../board/use-camera.ts";
import { PictureField } from "../forms/picture-field.tsx";
import { withField } from "../forms/wording.ts";
import { pictureAddress } from "../ui/emblem.ts";

interface Tracing {
  picture: string;
  margins?: number[];
}

const SIDES = ["Left", "Top", "Right", "Bottom"];
const NO_MARGINS = [0, 0, 0, 0];
const PICTURE_PIXELS = 2000;

export function tracingIn({ tracing }: Fields): Tracing | undefined {
  return isFields(tracing) ? (tracing as unknown as Tracing) : undefined;
}

/** Stretched so that what is inside its margins covers the map. */
export function TracedPicture({ tracing, area }: { tracing: Tracing; area: Area }): ReactNode {
  const [left = 0, top = 0, right = 0, bottom = 0] = tracing.margins ?? [];
  return (
    <svg
      {...area}
      viewBox={`${left} ${top} ${100 - left - right} ${100 - top - bottom}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <image href={pictureAddress(tracing.picture)} width="100" height="100" preserveAspectRatio="none" />
    </svg>
  );
}

interface TracingProps {
  map: Fields;
  cover: number;
  onChange(map: Fields): void;
  onCover(cover: number): void;
}

export function TracingControls({ map, cover, onChange, onCover }: TracingProps): ReactNode {
  const tracing = tracingIn(map);
  const margins = tracing?.margins ?? NO_MARGINS;
  const set = (next: Tracing | undefined): void => onChange(withField(map, "tracing", next));
  return (
    <section className="card stack tight">
      <h2>Trace a real map</h2>
      <p className="muted">
        Photograph it from straight above, then trim the picture until its edges meet the map's. It shows only
        here.
      </p>
      <div className="form-grid">
        <div className="whole">
          <PictureField
            label="Picture"
            longest={PICTURE_PIXELS}
            value={tracing?.picture}
            onChange={(picture) => set(picture === undefined ? undefined : { picture })}
          />
        </div>
        {tracing && (
          <>
            <Slider label="Show the drawing" min={0} max={1} step={0.05} value={cover} onChange={onCover} />
            {SIDES.map((side, at) => (
              <Slider
                key={side}
                label={`Trim the ${side.toLowerCase()}`}
                {...{ min: -15, max: 45, step: 0.1 }}
                value={margins[at] ?? 0}
                onChange={(margin) => set({ ...tracing, margins: margins.with(at, margin) })}
              />
            ))}
          </>
        )}
      </div>
    </section>
  );
}

interface SliderProps {
  label: string;
  min: number;
  max: number;
  step: number;
  value: number;
  onChange(value: number): void;
}

function Slider({ label, onChange, ...range }: SliderProps): ReactNode {
  return (
    <label className="form-field">
      <span>{label}</span>
      <input type="range" {...range} onChange={({ target }) => onChange(target.valueAsNumber)} />
    </label>
  );
}
