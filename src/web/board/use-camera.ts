import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type RefObject, useLayoutEffect, useState } from "react";

export interface Point {
  x: number;
  y: number;
}

export interface Area extends Point {
  width: number;
  height: number;
}

interface Camera {
  zoomBy(factor: number): void;
  /** In screen pixels. */
  panBy(x: number, y: number): void;
  fit(): void;
  /** Zooms in, if need be, until a board unit takes this many pixels. */
  magnify(pixels: number): void;
  /** Centres on a point of the board, leaning `towards` another, if either is out of sight or nearly. */
  reveal(point: Point, towards?: Point): void;
}

const MOST_ZOOM = 8;
/** A press that wanders fewer pixels than this is a click, not a drag. */
const CLICK_SLACK = 6;
/** The share of the window, at each edge, that counts as nearly out of sight. */
const MARGIN = 0.12;

/** Pans and zooms `world` inside `svg`, whose view box is `area`. */
export function useCamera(
  svg: RefObject<SVGSVGElement | null>,
  world: RefObject<SVGGElement | null>,
  { x, y, width, height }: Area,
): Camera | undefined {
  const [camera, setCamera] = useState<Camera>();
  useLayoutEffect(() => {
    const element = svg.current;
    const layer = world.current;
    if (!element || !layer) return;
    const pixelsPerUnit = (): number =>
      Math.min(element.clientWidth / width, element.clientHeight / height) || 1;
    const window = (): [[number, number], [number, number]] => {
      const spareX = (element.clientWidth / pixelsPerUnit() - width) / 2;
      const spareY = (element.clientHeight / pixelsPerUnit() - height) / 2;
      return [
        [x - spareX, y - spareY],
        [x + width + spareX, y + height + spareY],
      ];
    };
    const behaviour = zoom<SVGSVGElement, unknown>()
      .extent(window)
      .scaleExtent([1, MOST_ZOOM])
      .translateExtent([
        [x, y],
        [x + width, y + height],
      ])
      .clickDistance(CLICK_SLACK)
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        layer.classList.toggle("gliding", !sourceEvent);
        layer.style.transform = `translate(${transform.x}px, ${transform.y}px) scale(${transform.k})`;
      });
    const target = select(element).call(behaviour).on("dblclick.zoom", null);
    const scale = (): number => zoomTransform(element).k * pixelsPerUnit();
    setCamera({
      zoomBy: (factor) => behaviour.scaleBy(target, factor),
      panBy: (right, down) => behaviour.translateBy(target, -right / scale(), -down / scale()),
      fit: () => behaviour.transform(target, zoomIdentity),
      magnify: (pixels) => behaviour.scaleBy(target, Math.max(1, pixels / scale())),
      reveal(point, towards = point) {
        const [[left, top], [right, bottom]] = window();
        const transform = zoomTransform(element);
        const isInSight = (each: Point): boolean => {
          const [atX, atY] = transform.apply([each.x, each.y]);
          const shares = [(atX - left) / (right - left), (atY - top) / (bottom - top)];
          return shares.every((share) => share >= MARGIN && share <= 1 - MARGIN);
        };
        // Halfway to the other point, or as far as keeps the first in sight.
        const lean = (gap: number, span: number): number =>
          Math.sign(gap) * Math.min(Math.abs(gap) / 2, ((0.5 - MARGIN) * span) / transform.k);
        if (isInSight(point) && isInSight(towards)) return;
        behaviour.translateTo(
          target,
          point.x + lean(towards.x - point.x, right - left),
          point.y + lean(towards.y - point.y, bottom - top),
        );
      },
    });
    return () => void target.on(".zoom", null);
  }, [svg, world, x, y, width, height]);
  return camera;
}
