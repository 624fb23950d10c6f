import { type ReactNode, useMemo } from "react";
import { squareName } from "../../../boards/square/squares.ts";
import { cardOf, figuresOnMap } from "../../../games/heroclix/model/figures.ts";
import { battlefieldOf, figureAt, gridOf, objectsOnMap } from "../../../games/heroclix/model/map.ts";
import type { Scene } from "../../../games/heroclix/model/state.ts";
import { BoardFrame } from "../../board/board-frame.tsx";
import type { Point } from "../../board/use-camera.ts";
import type { Decision } from "../../table/contract.ts";
import { DraftMarks } from "../clix/draft-marks.tsx";
import { areaOf, middleOf, PHONE_SCALE } from "../clix/geometry.ts";
import { MapChooser } from "../clix/map-chooser.tsx";
import { Trail } from "../clix/marks.tsx";
import { pathOf } from "../clix/offers.ts";
import { travelOf } from "../clix/playback.tsx";
import { SquareSpots } from "../clix/square-spots.tsx";
import { usePicking } from "../clix/use-picking.tsx";
import { centreOfAttention, nearestEnemy } from "./attention.ts";
import { describeSquare, Ground, LOOKS } from "./ground.tsx";
import { offersOf } from "./offers.ts";
import { FigurePiece, ObjectPiece } from "./pieces.tsx";
import { EventMarks } from "./playback.tsx";
import { baseOf, findFigure, type Props, positionOf, sceneOf } from "./scene.ts";

/** The prompts whose squares are places for the prompt's own figure to stand. */
const STANDING = ["action", "move", "deploy", "set-down"];

/** A phone shows a map of this many columns at 25 pixels a square, and seeing the enemy is worth the small squares. */
const WIDEST_SHOWN_WHOLE = 14;

export function Board({
  view,
  setup,
  decision,
  playing,
  selected,
  select,
  refereeing,
  viewer,
}: Props): ReactNode {
  const scene = useMemo(() => sceneOf({ view, setup }), [view, setup]);
  const offers = useMemo(() => offersOf(scene, decision), [scene, decision]);
  const picking = usePicking(offers, { decision, select, refereeing });
  const actor = findFigure(scene, decision?.prompt.subject);
  const prompt = decision?.prompt.id ?? "";
  const stage = {
    offers,
    picking,
    actor: actor?.id,
    selected: refereeing ? selected : null,
    travel: travelOf(playing),
  };

  const follow = centreOfAttention(scene, offers, { decision, playing, viewer });

  if (decision && prompt === "map")
    return <MapChooser maps={scene.content.maps} looks={LOOKS} decision={decision} />;
  return (
    <>
      <BoardFrame
        label={battlefieldOf(scene).file.name}
        area={areaOf(gridOf(scene))}
        phoneScale={gridOf(scene).width > WIDEST_SHOWN_WHOLE ? PHONE_SCALE : undefined}
        follow={follow}
        towards={actor && nearestEnemy(scene, actor)}
      >
        <Ground scene={scene} />
        <SquareSpots
          grid={gridOf(scene)}
          offers={offers}
          describe={(square) => describeSquare(scene, square)}
          isCovered={(square) => figureAt(scene, square) !== undefined}
          current={actor?.at}
          mover={
            actor && STANDING.includes(prompt)
              ? { ...baseOf(scene, actor), footprint: cardOf(scene, actor).printed.base }
              : undefined
          }
          harmful={prompt === "destroy"}
          selected={stage.selected}
          onPick={picking.pickPlace}
        />
        {decision && <Draft scene={scene} decision={decision} />}
        {objectsOnMap(scene).map((object) => {
          const ways = offers.pieces.get(object.id) ?? [];
          const onto = offers.places.get(squareName(object.at));
          const all = onto ? [...ways, { ...onto, label: `Go to ${squareName(object.at)}` }] : ways;
          return (
            <ObjectPiece
              key={object.id}
              object={object}
              offers={ways}
              onPick={(anchor) => picking.pickAmong(all, "What to do here", anchor)}
            />
          );
        })}
        {figuresOnMap(scene).map((figure) => (
          <FigurePiece key={figure.id} {...{ scene, figure, stage }} />
        ))}
        {playing && <EventMarks key={playing.line} scene={scene} playing={playing} />}
      </BoardFrame>
      {picking.menu}
    </>
  );
}

/** What has been picked so far, and where a knock back would lead. */
function Draft({ scene, decision }: { scene: Scene; decision: Decision }): ReactNode {
  const flight = decision.prompt.options.flatMap(
    (option) => (option.kind === "knock-back" && pathOf(option)) || [],
  );
  const whereIs = (id: string | undefined): Point | undefined => {
    const figure = findFigure(scene, id);
    return figure && positionOf(scene, figure);
  };
  return (
    <DraftMarks decision={decision} whereIs={whereIs}>
      <Trail points={flight.map((square) => middleOf(square))} />
    </DraftMarks>
  );
}
