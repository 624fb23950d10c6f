import { type ReactNode, useState } from "react";
import { type Emblem, pictureAddress, useOutline } from "./emblem.ts";

const ICON_SIZE = 512;
const MIDDLE = ICON_SIZE / 2;

/** A round photo looks smaller than an icon of its size. */
const PHOTO_SCALE = 1.25;

/** One of ours, from `import outline from "icon:NAME"`, or what content names. */
export type Outline = string | Emblem;

/** An icon in running text. Without a label it is decoration. */
export function Icon({ outline, label }: { outline: Outline; label?: string }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 512 512" role="img" aria-label={label} aria-hidden={!label}>
      {typeof outline === "string" ? (
        <path d={outline} />
      ) : (
        <EmblemGlyph emblem={outline} size={ICON_SIZE} photoSize={ICON_SIZE} x={MIDDLE} y={MIDDLE} />
      )}
    </svg>
  );
}

interface Placing {
  size: number;
  x?: number;
  y?: number;
  fill?: string;
  opacity?: number;
}

/** An icon inside a drawing, centred on a point. */
export function Glyph({ outline, ...placing }: Placing & { outline: Outline }): ReactNode {
  if (typeof outline !== "string") {
    return <EmblemGlyph emblem={outline} photoSize={placing.size * PHOTO_SCALE} {...placing} />;
  }
  const { size, x = 0, y = 0, ...paint } = placing;
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / ICON_SIZE})`;
  return <path d={outline} transform={transform} {...paint} />;
}

function EmblemGlyph({
  emblem,
  photoSize,
  ...placing
}: Placing & { emblem: Emblem; photoSize: number }): ReactNode {
  const outline = useOutline(emblem);
  // Content from another server names photos that this one lacks.
  const [missing, setMissing] = useState<string>();
  const { photo } = emblem;
  if (photo === undefined || photo === missing) return <Glyph outline={outline} {...placing} />;
  const { x = 0, y = 0 } = placing;
  return (
    <image
      className="photo"
      href={pictureAddress(photo)}
      x={x - photoSize / 2}
      y={y - photoSize / 2}
      width={photoSize}
      height={photoSize}
      preserveAspectRatio="xMidYMid slice"
      onError={() => setMissing(photo)}
    />
  );
}
