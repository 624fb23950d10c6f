import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { parseSquare, squareName } from "../../../boards/square/squares.ts";
import { figuresOf, figuresOnMap, isOnMap, nameOf } from "../../../games/heroclix/model/figures.ts";
import { battlefieldOf, gridOf, objectsOnMap, squaresOf } from "../../../games/heroclix/model/map.ts";
import type { Figure, Scene } from "../../../games/heroclix/model/state.ts";
import { BoardFrame } from "../../board/board-frame.tsx";
import { SpotMenu } from "../../board/spot-menu.tsx";
import type { Point } from "../../board/use-camera.ts";
import type { Decision } from "../../table/contract.ts";
import { areaOf, middleOf, patchOf } from "../clix/geometry.ts";
import { LineOfFire, Trail } from "../clix/marks.tsx";
import { Ground } from "./ground.tsx";
import { MapChooser } from "./map-chooser.tsx";
import { type Offer, type Offers, offersOf, pathOf } from "./offers.ts";
import { FigurePiece, ObjectPiece } from "./pieces.tsx";
import { EventMarks, routeOf, subjectOf } from "./playback.tsx";
import { findFigure, type Props, positionOf, sceneOf } from "./scene.ts";
import { Squares } from "./squares.tsx";
import { strikeInBrief } from "./strike-tip.tsx";

/** A square is then 34 pixels across, which a finger can hit. */
const PHONE_SCALE = 0.71;

export function Board({ view, setup, decision, playing, selected, select, refereeing }: Props): ReactNode {
  const scene = useMemo(() => sceneOf({ view, setup }), [view, setup]);
  const offers = useMemo(() => offersOf(scene, decision), [scene, decision]);
  const [menu, setMenu] = useState<{ label: string; anchor: Element; ways: Offer[]; from: Decision }>();
  const actor = findFigure(scene, decision?.prompt.subject);

  // Pointing at a figure shows its card for the moment; clicking one that is not on offer keeps it there.
  const pinned = useRef<string | null>(null);
  const pin = useCallback(
    (id: string | null): void => {
      pinned.current = id;
      select(id);
    },
    [select],
  );
  useEffect(() => pin(actor?.id ?? null), [pin, actor?.id]);

  const pickPlace = useCallback(
    (place: string): void => {
      const offer = offers.places.get(place);
      if (offer) decision?.choose(...offer.keys);
      else if (refereeing) pin(place);
    },
    [offers, decision, refereeing, pin],
  );

  function pickAmong(ways: Offer[], label: string, anchor: Element): void {
    if (decision && ways.length > 1) setMenu({ label, anchor, ways, from: decision });
    else if (ways[0]) decision?.choose(...ways[0].keys);
  }

  function pickFigure(figure: Figure, anchor: Element): void {
    const ways = offers.pieces.get(figure.id);
    const opening = decision?.trail[0];
    const other =
      opening?.prompt.id === "figure" && opening.prompt.options.find(({ piece }) => piece === figure.id);
    if (ways) pickAmong(ways, `Ways to attack ${nameOf(scene, figure)}`, anchor);
    else if (other) decision?.chooseFrom(0, ...(figure === actor ? [] : [other.key]));
    else pin(figure.id);
  }

  if (decision?.prompt.id === "map") return <MapChooser scene={scene} decision={decision} />;
  const route = playing && routeOf(playing.event);
  return (
    <>
      <BoardFrame
        label={battlefieldOf(scene).file.name}
        area={areaOf(gridOf(scene))}
        phoneScale={PHONE_SCALE}
        follow={centreOfAttention(scene, decision, offers, subjectOf(playing?.event))}
      >
        <Ground scene={scene} />
        <Squares
          {...{ scene, offers, actor }}
          prompt={decision?.prompt.id}
          selected={refereeing ? selected : null}
          onPick={pickPlace}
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
              onPick={(anchor) => pickAmong(all, "What to do here", anchor)}
            />
          );
        })}
        {figuresOnMap(scene).map((figure) => (
          <FigurePiece
            key={figure.id}
            {...{ scene, figure, actor }}
            offers={offers.pieces.get(figure.id) ?? []}
            whyNot={offers.whyNot[figure.id]}
            isSelected={refereeing && figure.id === selected}
            seeThrough={squaresOf(scene, figure).some((square) => offers.places.has(squareName(square)))}
            route={
              route && subjectOf(playing.event) === figure.id
                ? { id: playing.line, squares: route }
                : undefined
            }
            onPick={(anchor) => pickFigure(figure, anchor)}
            onPoint={(pointed) => !refereeing && select(pointed ? figure.id : pinned.current)}
          />
        ))}
        {playing && <EventMarks key={playing.line} scene={scene} playing={playing} />}
      </BoardFrame>
      {menu?.from === decision && (
        <SpotMenu
          label={menu.label}
          anchor={menu.anchor}
          entries={menu.ways.map(({ label, strike, keys }) => ({
            label,
            detail: strike && strikeInBrief(strike),
            onPick: () => decision.choose(...keys),
          }))}
          onClose={() => setMenu(undefined)}
        />
      )}
    </>
  );
}

/** What a zoomed-in board should keep in sight. */
function centreOfAttention(
  scene: Scene,
  decision: Decision | null,
  offers: Offers,
  lastActor: string | undefined,
): Point | undefined {
  const candidates = decision
    ? [decision.prompt.subject, ...offers.pieces.keys()].map((id) => findFigure(scene, id))
    : [findFigure(scene, lastActor)];
  const figure = candidates.find((candidate) => candidate && isOnMap(candidate));
  if (figure) return positionOf(scene, figure);
  const square =
    parseSquare([...offers.places.keys()][0] ?? "") ??
    (decision && figuresOf(scene, decision.prompt.seat)[0]?.at);
  return square ? middleOf(square) : undefined;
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
