import type { ReactNode } from "react";
import type { Square } from "../../../boards/square/squares.ts";
import { Spot } from "../../board/spot.tsx";
import type { Point } from "../../board/use-camera.ts";
import type { BaseProps } from "./base.tsx";
import { type Footprint, middleOf } from "./geometry.ts";
import { LineOfFire } from "./marks.tsx";
import { Moving } from "./moving.tsx";
import type { Offers } from "./offers.ts";
import { StrikeTip, strikeInBrief } from "./strike-tip.tsx";
import type { Picking } from "./use-picking.tsx";

/** What every piece on a board is told. */
export interface Stage {
  offers: Offers;
  picking: Picking;
  /** The id of the piece that the prompt is about. */
  actor: string | undefined;
  /** The id of the piece that the referee has in hand. */
  selected: string | null;
  /** A piece that is being shown on its way, and the line of the log that says so. */
  travel: { piece: string; line: number; path: readonly Square[] } | undefined;
}

interface FigureSpotProps {
  stage: Stage;
  id: string;
  name: string;
  /** The rest of its spoken name. */
  facts: ReadonlyArray<string | false | undefined>;
  at: Square;
  footprint?: Footprint;
  /** Where the acting figure is, if it is this one's enemy. */
  threatFrom?: Point;
  /** Squares under it are on offer, so clicks go through it. */
  seeThrough?: boolean;
  children(ring: BaseProps["ring"]): ReactNode;
}

/** A piece that moves about the map, and can be picked, aimed at or looked into. */
export function FigureSpot(props: FigureSpotProps): ReactNode {
  const {
    stage: { offers, picking, actor, selected, travel },
    id,
    name,
    footprint,
    threatFrom,
  } = props;
  const [first, ...others] = offers.pieces.get(id) ?? [];
  const strike = first?.strike;
  const whyNot = offers.whyNot[id];
  const at = middleOf(props.at, footprint);
  const idle = id === actor ? "acting" : id === selected ? "selected" : undefined;
  const drawing = props.children(first ? (threatFrom ? "target" : "ready") : idle);
  const remark = first ? first.note : whyNot;
  const tip = strike ? (
    <StrikeTip target={name} strike={strike} keys={first.keys} others={others} />
  ) : (
    (first ? remark : id !== actor) && (
      <>
        <strong>{name}</strong>
        <p>{remark}</p>
      </>
    )
  );
  const route =
    travel?.piece === id
      ? { id: travel.line, points: travel.path.map((square) => middleOf(square, footprint)) }
      : undefined;
  return (
    <Moving at={at} route={route}>
      {props.seeThrough ? (
        <g className="see-through">{drawing}</g>
      ) : (
        <Spot
          piece={id}
          label={[name, ...props.facts, strike && `target. ${strikeInBrief(strike)}`]
            .filter(Boolean)
            .join("; ")}
          offered={first !== undefined}
          current={id === actor}
          confirmTap={strike !== undefined && others.length === 0}
          tip={tip}
          preview={
            threatFrom &&
            (first || whyNot) && <LineOfFire from={threatFrom} to={at} kind={first ? "aimed" : "barred"} />
          }
          onPick={(anchor) => picking.pickFigure(id, name, anchor)}
          onPoint={(pointed) => picking.pointAt(id, pointed)}
        >
          {drawing}
        </Spot>
      )}
    </Moving>
  );
}
