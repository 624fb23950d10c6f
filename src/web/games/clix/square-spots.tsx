import { memo, type ReactNode } from "react";
import { type Grid, squaresOn } from "../../../boards/square/grid.ts";
import { parseEdges, type Square, squareName } from "../../../boards/square/squares.ts";
import { Spot } from "../../board/spot.tsx";
import { useSteady } from "../../ui/hooks.ts";
import { Glyph } from "../../ui/icon.tsx";
import { Base, type BaseProps } from "./base.tsx";
import { STAT_ICONS } from "./dial.tsx";
import { CELL, cornerOf, middleOf, patchOf, stripAlong, translation } from "./geometry.ts";
import { LineOfFire, Trail } from "./marks.tsx";
import type { Offer, Offers } from "./offers.ts";

interface SquareSpotsProps {
  grid: Grid;
  offers: Offers;
  /** What a square is like, in words. */
  describe(square: Square): string;
  /** It has a piece on it, which is pointed at instead. */
  isCovered(square: Square): boolean;
  /** Where the acting figure is. */
  current: Square | undefined;
  /** The figure that would go to a square on offer, if that is what they are. */
  mover?: BaseProps;
  /** The squares on offer would be destroyed. */
  harmful?: boolean;
  selected: string | null;
  onPick(place: string): void;
}

/** Every square that is not under a figure, and any edge on offer, as something to point at. */
export function SquareSpots(props: SquareSpotsProps): ReactNode {
  const { grid, offers, describe, isCovered, current, mover, harmful, selected } = props;
  const onPick = useSteady(props.onPick);

  function square(at: Square): ReactNode {
    const name = squareName(at);
    const offer = offers.places.get(name);
    if (!offer && isCovered(at)) return null;
    return (
      <SquareSpot
        key={name}
        {...{ at, offer, onPick }}
        ground={describe(at)}
        reason={offer ? undefined : (offers.whyNot[name] ?? offers.whyNot["*"])}
        mover={offer && mover}
        isCurrent={at === current}
        isHarmful={harmful}
        isSelected={name === selected}
      />
    );
  }

  const walls = [...offers.places].filter(([name]) => name.includes("|"));
  return (
    <>
      {squaresOn(grid).map(square)}
      {walls.map(([name, { label }]) => (
        <Spot
          key={name}
          place={name}
          label={label}
          tip={label}
          offered
          className="edge"
          onPick={() => onPick(name)}
        >
          <rect {...stripAlong(parseEdges(name)?.[0] ?? 0)} rx="7" />
        </Spot>
      ))}
    </>
  );
}

interface SquareSpotProps extends Pick<SquareSpotsProps, "mover" | "onPick"> {
  at: Square;
  offer: Offer | undefined;
  ground: string;
  /** Why it cannot be picked. */
  reason: string | undefined;
  isCurrent: boolean;
  isHarmful: boolean | undefined;
  isSelected: boolean;
}

/** Memoised, as a map has hundreds of squares and an answer changes few. */
const SquareSpot = memo(function SquareSpot(props: SquareSpotProps): ReactNode {
  const { at, offer, ground, reason, mover, isCurrent, isHarmful, isSelected, onPick } = props;
  const name = squareName(at);
  const deed = offer?.note ?? (offer?.leadsToAttack && `${offer.label}: move here, then attack if it can.`);
  const styles = [offer?.leadsToAttack && "bold", isHarmful && "harmful", isSelected && "selected"];
  const { x, y } = cornerOf(at);
  return (
    <Spot
      place={name}
      label={[name, ground, offer && offer.label !== name && offer.label].filter(Boolean).join(", ")}
      offered={offer !== undefined}
      current={isCurrent}
      className={["square", ...styles].filter(Boolean).join(" ")}
      tip={
        (deed || reason || (!offer && ground !== "clear")) && (
          <>
            <strong>{name}</strong> <span className="muted">{ground}</span>
            <p>{deed || reason}</p>
          </>
        )
      }
      preview={offer && mover && <Arrival mover={mover} at={at} offer={offer} />}
      onPick={() => onPick(name)}
    >
      {/* A tap between two tints still lands on a square. */}
      <path d={patchOf([at])} fill="transparent" />
      <rect x={x + 3} y={y + 3} width={CELL - 6} height={CELL - 6} rx="7" />
      {offer?.leadsToAttack && (
        <Glyph outline={STAT_ICONS.attack} size={13} x={x + 12} y={y + 12} fill="#fff" opacity={0.9} />
      )}
    </Spot>
  );
});

/** The way there, a ghost of the figure at its end, and its lines of fire from there. */
function Arrival({ mover, at, offer }: { mover: BaseProps; at: Square; offer: Offer }): ReactNode {
  return (
    <>
      <Trail points={(offer.path ?? []).slice(1).map((square) => middleOf(square, mover.footprint))} />
      {offer.threatens?.map((to) => (
        <LineOfFire key={translation(to)} from={middleOf(at, mover.footprint)} to={to} kind="aimed" />
      ))}
      <g opacity="0.7" style={{ transform: translation(middleOf(at, mover.footprint)) }}>
        <Base {...mover} tokens={0} />
      </g>
    </>
  );
}
