import { createContext, type ReactNode, useContext, useLayoutEffect, useRef, useState } from "react";

/** The pieces and places that a hint points to. */
export const HintedContext = createContext<readonly string[]>([]);

export function useIsHinted(spot: string | undefined): boolean {
  const spots = useContext(HintedContext);
  return spot !== undefined && spots.includes(spot);
}

/** Circles the SVG group that it is put in. */
export function HintRing(): ReactNode {
  const ring = useRef<SVGGElement>(null);
  const [box, setBox] = useState<DOMRect>();
  useLayoutEffect(() => setBox((ring.current?.parentNode as SVGGElement | undefined)?.getBBox()), []);
  const circle = box && {
    cx: box.x + box.width / 2,
    cy: box.y + box.height / 2,
    r: 0.6 * Math.max(box.width, box.height),
  };
  return (
    <g ref={ring} className="hint-ring">
      {circle && <circle {...circle} />}
      {circle && <circle {...circle} />}
    </g>
  );
}
