/** The parts of the board that can be pointed at. */
import { memo, type ReactNode } from "react";
import { type Square, squareName } from "../../../boards/square/squares.ts";
import { counted, listed } from "../../../engine/sentence.ts";
import { GROUNDS } from "../../../games/dungeons/layout/dungeon.ts";
import { boardOf } from "../../../games/dungeons/model/map.ts";
import { sideName } from "../../../games/dungeons/model/names.ts";
import type { Scene } from "../../../games/dungeons/model/state.ts";
import { Spot } from "../../board/spot.tsx";
import { CELL, cornerOf, middleOf } from "../clix/geometry.ts";
import { LineOfFire, Trail } from "../clix/marks.tsx";
import { GROUND_NAMES } from "./map.tsx";
import { OfferTip, offerInBrief } from "./offer-tip.tsx";
import { type Offer, prospectOf, wayOf } from "./offers.ts";

/** An attack, and a chest, each take this many speed points. */
const ENOUGH_TO_ACT = 4;

export interface Pointing {
  offers: readonly Offer[];
  whyNot: string | undefined;
  onPick(element: SVGGElement): void;
  onPoint(isPointed: boolean): void;
}

interface SquareProps extends Pick<Pointing, "whyNot"> {
  square: Square;
  ground: string;
  offer: Offer | undefined;
  isSelected: boolean;
  onPick(name: string, element: SVGGElement): void;
}

export function squareInWords(scene: Scene, square: Square): string {
  const { state, content } = scene;
  const leavers = content.teams.filter((seat) => state.teams[seat]?.exit === square);
  if (leavers.length > 0) return `the exit for ${listed(leavers.map((seat) => sideName(content, seat)))}`;
  return GROUND_NAMES[GROUNDS[boardOf(scene).ground[square] ?? 0] ?? "wall"];
}

/** Memoised, as a dungeon has hundreds of squares and an answer changes few. */
export const SquareSpot = memo(function SquareSpot(props: SquareProps): ReactNode {
  const { square, ground, offer, whyNot, isSelected, onPick } = props;
  const name = squareName(square);
  const way = offer && wayOf(offer);
  const left = way?.unit === "points" && way.points !== undefined ? way.points - way.cost : undefined;
  const cost =
    way &&
    counted(way.cost, way.unit === "points" ? "speed point" : "square") +
      (left === undefined ? "" : `, leaving ${left}`);
  const { x, y } = cornerOf(square);
  // A place to put something stands out as much as a move that leaves enough to act.
  const isBold = offer !== undefined && (!way || (left ?? 0) >= ENOUGH_TO_ACT);
  const styles = ["square", isBold && "bold", isSelected && "selected"];
  return (
    <Spot
      place={name}
      label={[name, ground, cost].filter(Boolean).join("; ")}
      offered={offer !== undefined}
      className={styles.filter(Boolean).join(" ")}
      tip={
        (cost || whyNot) && (
          <>
            <strong>
              {name}: {ground}
            </strong>
            <p>{cost || whyNot}</p>
          </>
        )
      }
      preview={way && <Trail points={way.path.map((step) => middleOf(step))} />}
      onPick={(element) => onPick(name, element)}
    >
      <rect x={x + 3} y={y + 3} width={CELL - 6} height={CELL - 6} rx="7" />
      {way && (
        <text className="way-cost" x={x + CELL / 2} y={y + CELL / 2 + 7}>
          {way.cost}
        </text>
      )}
    </Spot>
  );
});

interface PieceProps extends Pointing {
  id: string;
  name: string;
  /** Where it is and how it stands, for those who cannot see it. */
  details: string[];
  /** What to know about it, whether or not it can be picked. */
  note?: string;
  isActing?: boolean;
  children: ReactNode;
}

export function PieceSpot({
  id,
  name,
  details,
  note,
  isActing,
  offers,
  whyNot,
  onPick,
  onPoint,
  children,
}: PieceProps): ReactNode {
  const [first] = offers;
  const prospect = first && prospectOf(first);
  const isAimedAt = first?.action !== undefined && first.option.kind !== "way";
  const tip = (
    <>
      {isAimedAt ? <OfferTip name={name} offers={offers} /> : <strong>{name}</strong>}
      {note && <p>{note}</p>}
      {!first && whyNot && <p className="muted">{whyNot}</p>}
    </>
  );
  return (
    <Spot
      piece={id}
      label={[name, ...details, note, isAimedAt && `${first.action?.label}: ${offerInBrief(first)}`]
        .filter(Boolean)
        .join("; ")}
      offered={first !== undefined}
      current={isActing}
      confirmTap={prospect !== undefined && offers.length === 1}
      tip={isActing && !first ? undefined : tip}
      preview={
        prospect && (
          <LineOfFire from={middleOf(prospect.line[0])} to={middleOf(prospect.line[1])} kind="aimed" />
        )
      }
      onPick={onPick}
      onPoint={onPoint}
    >
      {children}
    </Spot>
  );
}
