import { type ReactNode, useMemo } from "react";
import { parseSquare, squareName } from "../../../boards/square/squares.ts";
import { cardOf, figuresOnMap } from "../../../games/heroclix/model/figures.ts";
import { battlefieldOf, figureAt, gridOf, objectsOnMap } from "../../../games/heroclix/model/map.ts";
import type { Figure, Scene } from "../../../games/heroclix/model/state.ts";
import { BoardFrame } from "../../board/board-frame.tsx";
import type { Decision } from "../../table/contract.ts";
import { areaOf, middleOf, PHONE_SCALE, patchOf } from "../clix/geometry.ts";
import { MapChooser } from "../clix/map-chooser.tsx";
import { LineOfFire, Trail } from "../clix/marks.tsx";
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
        {decision && <Draft scene={scene} decision={decision} actor={actor} />}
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

interface DraftProps {
  scene: Scene;
  decision: Decision;
  actor: Figure | undefined;
}

/** The squares and targets picked so far, and where a knock back would lead. */
function Draft({ scene, decision: { trail, prompt }, actor }: DraftProps): ReactNode {
  const picked = trail.map(({ option }) => option);
  const squares = picked.flatMap(({ place }) => parseSquare(place ?? "") ?? []);
  const targets = picked.flatMap(({ kind, piece }) => (kind === "target" && findFigure(scene, piece)) || []);
  const flight = prompt.options.flatMap((option) => (option.kind === "knock-back" && pathOf(option)) || []);
  return (
    <g className="see-through">
      <path d={patchOf(squares)} fill="#1c62c4" opacity="0.7" />
      <Trail points={flight.map((square) => middleOf(square))} />
      {actor &&
        targets.map((target) => (
          <LineOfFire
            key={target.id}
            from={positionOf(scene, actor)}
            to={positionOf(scene, target)}
            kind="aimed"
          />
        ))}
    </g>
  );
}
