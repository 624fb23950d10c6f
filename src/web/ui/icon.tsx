import type { ReactNode } from "react";

const ICON_SIZE = 512;

/** An icon in running text, from `import outline from "icon:NAME"`. Without a label it is decoration. */
export function Icon({ outline, label }: { outline: string; label?: string }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 512 512" role="img" aria-label={label} aria-hidden={!label}>
      <path d={outline} />
    </svg>
  );
}

interface GlyphProps {
  outline: string;
  size: number;
  x?: number;
  y?: number;
  fill?: string;
  opacity?: number;
}

/** An icon inside a drawing, centred on a point. */
export function Glyph({ outline, size, x = 0, y = 0, ...paint }: GlyphProps): ReactNode {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / ICON_SIZE})`;
  return <path d={outline} transform={transform} {...paint} />;
}
