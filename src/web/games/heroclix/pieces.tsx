import anvil from "icon:anvil";
import swirl from "icon:vortex";
import crate from "icon:wooden-crate";
import type { ReactNode } from "react";
import { squareName } from "../../../boards/square/squares.ts";
import { counted } from "../../../engine/sentence.ts";
import type { FigureFile } from "../../../games/heroclix/files/figure-file.ts";
import { cardOf, heldObject } from "../../../games/heroclix/model/figures.ts";
import { squaresOf } from "../../../games/heroclix/model/map.ts";
import type { Figure, GameObject, Scene, Weight } from "../../../games/heroclix/model/state.ts";
import { Spot } from "../../board/spot.tsx";
import { Glyph } from "../../ui/icon.tsx";
import { Base } from "../clix/base.tsx";
import { FigureSpot, type Stage } from "../clix/figure-spot.tsx";
import { middleOf, translation } from "../clix/geometry.ts";
import type { Offer } from "../clix/offers.ts";
import { describeSquare } from "./ground.tsx";
import { baseOf, findFigure, positionOf } from "./scene.ts";

const OBJECTS: Record<Weight, { icon: string; fill: string }> = {
  light: { icon: crate, fill: "#f2cf6b" },
  heavy: { icon: anvil, fill: "#ef8f80" },
};

const ALTERED = { icon: swirl, fill: "#d9b8ff" };

/** A large base shows its size by itself. */
function scaleOf({ size, bystander, base }: FigureFile): number {
  if (size === "tiny" || bystander) return 0.8;
  return size !== "standard" && Math.min(...base) === 1 ? 1.2 : 1;
}

export function FigurePiece({
  scene,
  figure,
  stage,
}: {
  scene: Scene;
  figure: Figure;
  stage: Stage;
}): ReactNode {
  const { name, printed } = cardOf(scene, figure);
  const held = heldObject(scene, figure);
  const actor = findFigure(scene, stage.actor);
  return (
    <FigureSpot
      {...{ stage, name }}
      id={figure.id}
      at={figure.at}
      footprint={printed.base}
      facts={[
        scene.content.scenario.seats[figure.side]?.force.name,
        `${squareName(figure.at)}, ${describeSquare(scene, figure.at)}`,
        `click ${figure.click} of ${printed.dial.length}`,
        counted(figure.tokens, "token"),
      ]}
      threatFrom={actor && actor.side !== figure.side ? positionOf(scene, actor) : undefined}
      seeThrough={squaresOf(scene, figure).some((square) => stage.offers.places.has(squareName(square)))}
    >
      {(ring) => (
        <Base
          {...baseOf(scene, figure)}
          footprint={printed.base}
          scale={scaleOf(printed)}
          ring={ring}
          badges={[...(held ? [OBJECTS[held.weight]] : []), ...(figure.effects.length > 0 ? [ALTERED] : [])]}
        />
      )}
    </FigureSpot>
  );
}

interface ObjectProps {
  object: GameObject;
  offers: readonly Offer[];
  onPick(element: Element): void;
}

export function ObjectPiece({ object, offers, onPick }: ObjectProps): ReactNode {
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
