import anvil from "icon:anvil";
import swirl from "icon:vortex";
import crate from "icon:wooden-crate";
import type { ReactNode } from "react";
import { type Square, squareName } from "../../../boards/square/squares.ts";
import { counted } from "../../../engine/sentence.ts";
import { cardOf, heldObject, nameOf } from "../../../games/heroclix/model/figures.ts";
import type { Figure, GameObject, Scene, Weight } from "../../../games/heroclix/model/state.ts";
import { Spot } from "../../board/spot.tsx";
import { Glyph } from "../../ui/icon.tsx";
import { Base, type BaseProps, Moving } from "../clix/base.tsx";
import { middleOf, translation } from "../clix/geometry.ts";
import { LineOfFire } from "../clix/marks.tsx";
import { describeSquare } from "./ground.tsx";
import type { Offer } from "./offers.ts";
import { baseOf, positionOf } from "./scene.ts";
import { StrikeTip, strikeInBrief } from "./strike-tip.tsx";

const OBJECTS: Record<Weight, { icon: string; fill: string }> = {
  light: { icon: crate, fill: "#f2cf6b" },
  heavy: { icon: anvil, fill: "#ef8f80" },
};

const ALTERED = { icon: swirl, fill: "#d9b8ff" };

interface PieceProps {
  scene: Scene;
  offers: readonly Offer[];
  onPick(element: Element): void;
}

interface FigureProps extends PieceProps {
  figure: Figure;
  /** The figure that the prompt is about. */
  actor: Figure | undefined;
  whyNot: string | undefined;
  isSelected: boolean;
  /** Squares under it are on offer, so clicks go through it. */
  seeThrough: boolean;
  route: { id: number; squares: readonly Square[] } | undefined;
  onPoint(pointed: boolean): void;
}

export function FigurePiece(props: FigureProps): ReactNode {
  const { scene, figure, actor, offers, whyNot, route } = props;
  const { name, printed } = cardOf(scene, figure);
  const [first, ...others] = offers;
  const strike = first?.strike;
  const held = heldObject(scene, figure);
  const at = positionOf(scene, figure);
  const hostile = actor !== undefined && actor.side !== figure.side;
  const base = (
    <Base
      {...baseOf(scene, figure)}
      footprint={printed.base}
      scale={printed.size === "tiny" || printed.bystander ? 0.8 : 1}
      ring={ringOf(props, hostile)}
      badges={[...(held ? [OBJECTS[held.weight]] : []), ...(figure.effects.length > 0 ? [ALTERED] : [])]}
    />
  );
  const label = [
    name,
    scene.content.scenario.seats[figure.side]?.force.name,
    `${squareName(figure.at)}, ${describeSquare(scene, figure.at)}`,
    `click ${figure.click} of ${printed.dial.length}`,
    counted(figure.tokens, "token"),
    strike && `target. ${strikeInBrief(strike)}`,
  ];
  const tip = strike ? (
    <StrikeTip target={name} strike={strike} others={others} />
  ) : (
    !first &&
    figure !== actor && (
      <>
        <strong>{nameOf(scene, figure)}</strong>
        <p>{whyNot}</p>
      </>
    )
  );
  return (
    <Moving
      at={at}
      route={route && { id: route.id, points: route.squares.map((square) => middleOf(square, printed.base)) }}
    >
      {props.seeThrough ? (
        <g className="see-through">{base}</g>
      ) : (
        <Spot
          piece={figure.id}
          label={label.filter(Boolean).join("; ")}
          offered={first !== undefined}
          current={figure === actor}
          confirmTap={strike !== undefined && others.length === 0}
          tip={tip}
          preview={
            hostile &&
            (first || whyNot) && (
              <LineOfFire from={positionOf(scene, actor)} to={at} kind={first ? "aimed" : "barred"} />
            )
          }
          onPick={props.onPick}
          onPoint={props.onPoint}
        >
          {base}
        </Spot>
      )}
    </Moving>
  );
}

function ringOf({ figure, actor, offers, isSelected }: FigureProps, hostile: boolean): BaseProps["ring"] {
  if (offers.length > 0) return hostile ? "target" : "ready";
  if (figure === actor) return "acting";
  return isSelected ? "selected" : undefined;
}

export function ObjectPiece({
  object,
  offers,
  onPick,
}: Omit<PieceProps, "scene"> & { object: GameObject }): ReactNode {
  const { icon, fill } = OBJECTS[object.weight];
  const name = `A ${object.weight} object on ${squareName(object.at)}`;
  const drawing = (
    <g className="object" style={{ transform: translation(middleOf(object.at)) }}>
      <circle r="15" fill={fill} />
      <Glyph outline={icon} size={19} fill="#3a2c18" />
    </g>
  );
  if (offers.length === 0) return <g className="see-through">{drawing}</g>;
  return (
    <Spot piece={object.id} label={name} tip={offers[0]?.label} offered onPick={onPick}>
      {drawing}
    </Spot>
  );
}
