import { type ReactNode, useContext, useId, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { clamp } from "../../engine/numbers.ts";
import { FrameContext } from "./board-frame.tsx";
import { HintRing, useIsHinted } from "./hinted.tsx";

interface SpotProps {
  /** Its spoken name. */
  label: string;
  piece?: string;
  place?: string;
  /** Picking it answers the prompt. */
  offered?: boolean;
  /** The prompt is about it, so the arrow keys start from here. */
  current?: boolean;
  /** Shown beside it while it is pointed at or has focus: what picking it would do, or why it cannot be picked. */
  tip?: ReactNode;
  /** SVG that is drawn over the board at the same times, such as a path or a line of fire. */
  preview?: ReactNode;
  /** A finger cannot hover, so its first tap shows the tip and its second picks. */
  confirmTap?: boolean;
  className?: string;
  onPick?(element: SVGGElement): void;
  onPoint?(pointed: boolean): void;
  children: ReactNode;
}

/** A piece or place inside a `BoardFrame` that can be pointed at and picked by mouse, touch or keys. */
export function Spot(props: SpotProps): ReactNode {
  const { label, piece, place, offered, current, tip, confirmTap, className, onPick, onPoint } = props;
  const element = useRef<SVGGElement>(null);
  const firstTap = useRef(false);
  const [pointed, setPointed] = useState(false);
  const isHinted = useIsHinted(piece ?? place);
  const tipId = useId();
  const topLayer = useContext(FrameContext).topLayer();

  function point(now: boolean): void {
    setPointed(now);
    onPoint?.(now);
  }

  // When the spot with focus goes, the board takes it, so that the keys keep working.
  useLayoutEffect(() => {
    const spot = element.current;
    return () => {
      if (spot && spot === document.activeElement) spot.ownerSVGElement?.focus({ preventScroll: true });
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <g
      ref={element}
      role="button"
      tabIndex={-1}
      aria-label={label}
      aria-current={current || undefined}
      aria-describedby={pointed && tip ? tipId : undefined}
      data-piece={piece}
      data-place={place}
      className={["spot", offered && "offered", className].filter(Boolean).join(" ")}
      onPointerEnter={({ pointerType }) => pointerType !== "touch" && point(true)}
      onPointerLeave={({ pointerType }) => pointerType !== "touch" && point(false)}
      onPointerDown={({ pointerType }) => {
        firstTap.current = pointerType === "touch" && !pointed;
      }}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && point(true)}
      onBlur={() => point(false)}
      onClick={({ currentTarget }) => {
        if (firstTap.current && confirmTap) return point(true);
        if (firstTap.current) point(!offered);
        else if (confirmTap) setPointed(false);
        onPick?.(currentTarget);
      }}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        onPick?.(event.currentTarget);
      }}
    >
      {props.children}
      {isHinted && <HintRing />}
      {pointed && props.preview && topLayer && createPortal(props.preview, topLayer)}
      {pointed && tip && element.current && (
        <Tip id={tipId} anchor={element.current} patient={!offered && !firstTap.current}>
          {tip}
          {confirmTap && firstTap.current && <p className="tap-again">Tap again to confirm</p>}
        </Tip>
      )}
    </g>
  );
}

const TIP_GAP = 12;

interface TipProps {
  id: string;
  anchor: Element;
  /** It waits a moment, so as not to flash up under a pointer that is only passing. */
  patient: boolean;
  children: ReactNode;
}

/** Sits beside its anchor, on the side away from the piece that is acting, so as not to hide what lies between. */
export function Tip({ id, anchor, patient, children }: TipProps): ReactNode {
  const frame = useContext(FrameContext).element();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    place();
    // What it holds may arrive later, as odds do.
    const watcher = new ResizeObserver(place);
    if (box.current) watcher.observe(box.current);
    return () => watcher.disconnect();
  });

  function place(): void {
    if (!frame || !box.current) return;
    const room = frame.getBoundingClientRect();
    const spot = anchor.getBoundingClientRect();
    const actor = frame.querySelector(".spot[aria-current=true]")?.getBoundingClientRect() ?? spot;
    const { offsetWidth: width, offsetHeight: height, style } = box.current;
    const [left, right] = [spot.left - TIP_GAP - width, spot.right + TIP_GAP];
    const [above, below] = [spot.top - TIP_GAP - height, spot.bottom + TIP_GAP];
    const [away, near] = actor.left > spot.left ? [left, right] : [right, left];
    const [fitsAbove, fitsBelow] = [above >= room.top, below + height <= room.bottom];
    const sides = fitsAbove || fitsBelow ? [away] : [away, near];
    const side = sides.find((start) => start >= room.left && start + width <= room.right);
    const beside = side !== undefined;
    const goesAbove = fitsAbove && (actor.top >= spot.top || !fitsBelow);
    const x = side ?? spot.left + (spot.width - width) / 2;
    const y = beside ? spot.top + (spot.height - height) / 2 : goesAbove ? above : below;
    style.left = `${clamp(x - room.left, 0, room.width - width)}px`;
    style.top = `${Math.max(0, beside ? Math.min(room.height - height, y - room.top) : y - room.top)}px`;
  }

  return (
    frame &&
    createPortal(
      <div ref={box} id={id} role="tooltip" className={patient ? "board-tip patient" : "board-tip"}>
        {children}
      </div>,
      frame,
    )
  );
}
