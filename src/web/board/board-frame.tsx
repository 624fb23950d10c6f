import "./board.css";
import { createContext, type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef } from "react";
import { useShortcut } from "../ui/hooks.ts";
import { centreOf, DIRECTIONS, nextOffer, spotTowards } from "./spot-navigation.ts";
import { type Area, type Point, useCamera } from "./use-camera.ts";

const ZOOM_STEP = 1.4;
const PAN_PIXELS = 80;
const SMALL_SCREEN = "(max-width: 800px), (max-height: 500px)";

export interface Frame {
  element(): HTMLElement | null;
  /** Lies over the whole board, in its units. */
  topLayer(): SVGGElement | null;
}

export const FrameContext = createContext<Frame>({ element: () => null, topLayer: () => null });

interface BoardFrameProps {
  label: string;
  /** The whole board, in its own units. */
  area: Area;
  /** On a phone the board opens zoomed in until one of its units takes this many pixels. */
  phoneScale?: number;
  /** A point to keep in sight, such as the piece that is acting. */
  follow?: Point;
  /** Another that the view leans towards, such as that piece's nearest target. */
  towards?: Point;
  /** SVG, in board units. */
  children: ReactNode;
}

/** A window on an SVG board, which pans and zooms by mouse, touch and keys, and moves focus among its spots. */
export function BoardFrame({
  label,
  area,
  phoneScale = 0,
  follow,
  towards,
  children,
}: BoardFrameProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const world = useRef<SVGGElement>(null);
  const top = useRef<SVGGElement>(null);
  // Once the prompt is about another piece, the arrows start from that one, and not from where the focus was left.
  const subjectAtFocus = useRef<Element>(null);
  const camera = useCamera(svg, world, area);
  const frame = useMemo(() => ({ element: () => root.current, topLayer: () => top.current }), []);
  const { x, y } = follow ?? {};

  useEffect(() => {
    if (matchMedia(SMALL_SCREEN).matches) camera?.magnify(phoneScale);
  }, [camera, phoneScale]);
  useEffect(() => {
    if (x === undefined || y === undefined || !root.current) return;
    camera?.reveal({ x, y }, towards);
    // A panel that opens beside the board shrinks the window, which may hide the point again.
    let height = root.current.clientHeight;
    const watcher = new ResizeObserver(([entry]) => {
      const now = entry?.target.clientHeight ?? height;
      if (now < height) camera?.reveal({ x, y }, towards);
      height = now;
    });
    watcher.observe(root.current);
    return () => watcher.disconnect();
  }, [camera, x, y, towards?.x, towards?.y]);

  function focus(spot: SVGElement | undefined): void {
    const toBoard = world.current?.getScreenCTM()?.inverse();
    if (!spot || !toBoard) return;
    spot.focus({ preventScroll: true });
    // It may have had the focus already, and then there is no event.
    subjectAtFocus.current = svg.current && subjectOf(svg.current);
    camera?.reveal(DOMPoint.fromPoint(centreOf(spot)).matrixTransform(toBoard));
  }

  function onKeyDown(event: KeyboardEvent<SVGSVGElement>): void {
    const way = DIRECTIONS[event.key];
    const board = event.currentTarget;
    if (!way || !board.contains(event.target as Node)) return;
    event.preventDefault();
    const subject = subjectOf(board);
    const isNew = subject !== subjectAtFocus.current;
    const from = (isNew && subject) || (event.target as Element).closest(".spot") || subject;
    if (event.shiftKey) camera?.panBy(way.x * PAN_PIXELS, way.y * PAN_PIXELS);
    else focus(from ? spotTowards(board, from, way) : nextOffer(board, null));
  }

  useShortcut("N", () => focus(svg.current ? nextOffer(svg.current, document.activeElement) : undefined));
  useShortcut("=", () => camera?.zoomBy(ZOOM_STEP));

  return (
    <div className="board-frame" ref={root}>
      <svg
        ref={svg}
        viewBox={`${area.x} ${area.y} ${area.width} ${area.height}`}
        role="application"
        aria-label={`${label}. Arrow keys move among pieces and places, N goes to the next piece on offer, and Enter picks.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is one tab stop, and handles its own keys
        tabIndex={0}
        onKeyDown={onKeyDown}
        onFocus={({ currentTarget }) => {
          subjectAtFocus.current = subjectOf(currentTarget);
        }}
      >
        <g ref={world}>
          <FrameContext value={frame}>{children}</FrameContext>
          <g ref={top} pointerEvents="none" />
        </g>
      </svg>
      <div className="zoom-buttons">
        <ZoomButton
          label="Zoom in"
          shortcut="+"
          sign="M3 8h10M8 3v10"
          onPress={() => camera?.zoomBy(ZOOM_STEP)}
        />
        <ZoomButton
          label="Zoom out"
          shortcut="-"
          sign="M3 8h10"
          onPress={() => camera?.zoomBy(1 / ZOOM_STEP)}
        />
        <ZoomButton
          label="Show the whole board"
          shortcut="0"
          sign="M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3"
          onPress={() => camera?.fit()}
        />
      </div>
    </div>
  );
}

function subjectOf(board: SVGSVGElement): Element | null {
  return board.querySelector(".spot[aria-current=true]");
}

interface ZoomButtonProps {
  label: string;
  shortcut: string;
  sign: string;
  onPress(): void;
}

function ZoomButton({ label, shortcut, sign, onPress }: ZoomButtonProps): ReactNode {
  useShortcut(shortcut, onPress);
  return (
    <button type="button" aria-label={label} title={`${label} (${shortcut})`} onClick={onPress}>
      <svg className="zoom-sign" viewBox="0 0 16 16" aria-hidden="true">
        <path d={sign} />
      </svg>
    </button>
  );
}
