import { plot } from "@observablehq/plot";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { ChartSpec } from "../../lab/page/charts.ts";

/** Drawn at the width that it has, so that its text is never scaled. */
export function Chart({ label, options }: ChartSpec): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width === 0) return;
    const drawn = plot(options(width));
    drawn.setAttribute("aria-hidden", "true");
    frame.current?.replaceChildren(drawn);
  }, [options, width]);

  return <div ref={frame} className="chart" role="img" aria-label={label} />;
}
