import { type ReactNode, useState } from "react";
import { NOWHERE, parseEdges, type Square, squareName } from "../../../boards/square/squares.ts";
import { counted } from "../../../engine/sentence.ts";
import type { TileArea } from "../../../games/dungeons/layout/dungeon.ts";
import { clicksLeft, isInside, nameOf } from "../../../games/dungeons/model/figures.ts";
import { boardOf } from "../../../games/dungeons/model/map.ts";
import { sideName } from "../../../games/dungeons/model/names.ts";
import type { Figure, Scene } from "../../../games/dungeons/model/state.ts";
import { BoardFrame } from "../../board/board-frame.tsx";
import { Spot } from "../../board/spot.tsx";
import { SpotMenu } from "../../board/spot-menu.tsx";
import { Base, type BaseProps, Moving } from "../clix/base.tsx";
import { middleOf, stripAlong } from "../clix/geometry.ts";
import { areaAround, Masonry, Openings, queuesOutside, rectOf } from "./map.tsx";
import { type Offer, type Offers, offersOf } from "./offers.ts";
import { ArtifactArt, ChestArt, DoorArt, TokenArt, tokenName } from "./pieces.tsx";
import { EventMarks, routeOf, subjectOf } from "./playback.tsx";
import { baseOf, type Props, sceneOf } from "./scene.ts";
import { PieceSpot, type Pointing, SquareSpot } from "./spots.tsx";
import { chestInWords, OfferOdds, offerInBrief } from "./tips.tsx";

/** Whoever the prompt or the playback is about. */
export function actorIdOf({ decision, playing, view }: Props): string | undefined {
  return decision ? decision.prompt.subject : (subjectOf(playing?.event) ?? view.activation?.figure);
}

interface LayerProps {
  scene: Scene;
  props: Props;
  /** For a piece, `square` lets it stand in for the square that it is on. */
  pointing(id: string, square?: Square): Pointing;
}

function ringOf(figure: Figure, { offers: [offer] }: Pointing, props: Props): BaseProps["ring"] {
  if (offer) return offer.action && figure.side !== props.view.active ? "target" : "ready";
  if (figure.id === actorIdOf(props)) return "acting";
  return figure.id === props.selected ? "selected" : undefined;
}

function Placed({
  id,
  at,
  playing,
  children,
}: {
  id: string;
  at: Square;
  playing: Props["playing"];
  children: ReactNode;
}): ReactNode {
  const route = routeOf(playing?.event, id);
  return (
    <Moving
      at={middleOf(at)}
      route={
        playing && route ? { id: playing.line, points: route.map((square) => middleOf(square)) } : undefined
      }
    >
      {children}
    </Moving>
  );
}

function Fixtures({ scene, props, pointing }: LayerProps): ReactNode {
  const { state, content } = scene;
  const placed = (
    id: string,
    at: Square,
    name: string,
    note: string | undefined,
    art: ReactNode,
  ): ReactNode => (
    <Placed key={id} id={id} at={at} playing={props.playing}>
      <PieceSpot
        id={id}
        name={name}
        details={[squareName(at)]}
        note={note}
        isActing={id === actorIdOf(props)}
        {...pointing(id, at)}
      >
        {art}
      </PieceSpot>
    </Placed>
  );
  return (
    <>
      {state.chests.map((chest) =>
        placed(
          chest.id,
          chest.at,
          content.chests[chest.card]?.name ?? "A chest",
          chestInWords(scene, chest),
          <ChestArt scene={scene} chest={chest} />,
        ),
      )}
      {state.artifacts.map(({ id, at }) =>
        placed(id, at, "An artifact", "It may bless a Hero who touches it, or burn.", <ArtifactArt />),
      )}
      {state.tokens.map((token) =>
        placed(
          token.id,
          token.at,
          tokenName(scene, token),
          undefined,
          <TokenArt scene={scene} token={token} />,
        ),
      )}
    </>
  );
}

/** Drawn last, so that the figures on either side do not hide one. */
function Doors({ scene, pointing }: LayerProps): ReactNode {
  return boardOf(scene).doors.map((door) => {
    const position = scene.state.doors[door.id] ?? "shut";
    return (
      <PieceSpot
        key={door.id}
        id={door.id}
        name={`${door.kind === "iron" ? "Iron" : "Wooden"} door, ${position}`}
        details={[door.id]}
        {...pointing(door.id)}
      >
        <DoorArt door={door} position={position} />
      </PieceSpot>
    );
  });
}

function Figures({ scene, props, pointing }: LayerProps): ReactNode {
  const queues = queuesOutside(scene);
  return scene.state.figures.map((figure) => {
    const { id, side } = figure;
    const at = isInside(figure) ? figure.at : queues.get(id);
    if (at === undefined) return null;
    const details = [
      side < 0 ? "Spawn" : sideName(scene.content, side),
      isInside(figure) ? squareName(at) : "waiting to come in",
      `${counted(clicksLeft(scene, figure), "click")} left`,
    ];
    const isSpent = scene.state.turn.activated.includes(id) && id !== actorIdOf(props);
    return (
      <Placed key={id} id={id} at={at} playing={props.playing}>
        <PieceSpot
          id={id}
          name={nameOf(scene, figure)}
          details={details}
          isActing={id === actorIdOf(props)}
          {...pointing(id)}
        >
          <g className={isSpent ? "activated" : undefined}>
            <Base {...baseOf(scene, figure)} ring={ringOf(figure, pointing(id), props)} />
          </g>
        </PieceSpot>
      </Placed>
    );
  });
}

function tileAreaOf([offer]: readonly Offer[]): TileArea | undefined {
  return offer?.option.kind === "tile" ? (offer.option.data as TileArea) : undefined;
}

/** Where a tile could be laid, or a door hung. */
function Sites({ offers, pointing }: { offers: Offers } & Pick<LayerProps, "pointing">): ReactNode {
  return [...offers].map(([place, here]) => {
    const tile = tileAreaOf(here);
    const [edge] = here[0]?.option.kind === "edge" ? (parseEdges(place) ?? []) : [];
    const shape = tile ? rectOf(tile) : edge !== undefined && stripAlong(edge);
    const label = tile
      ? `${here.map(({ option }) => option.label).join(" or ")} at ${place}`
      : `The doorway at ${place}`;
    return (
      shape && (
        <Spot
          key={place}
          place={place}
          label={label}
          tip={label}
          offered
          className="site"
          onPick={pointing(place).onPick}
        >
          <rect {...shape} rx="6" />
        </Spot>
      )
    );
  });
}

export function Board(props: Props): ReactNode {
  const { decision, playing, selected, select, refereeing } = props;
  const scene = sceneOf(props);
  const { state } = scene;
  const [menu, setMenu] = useState<{ anchor: Element; offers: readonly Offer[] } | null>(null);
  const offers = offersOf(refereeing ? null : decision);
  const reasons = (!refereeing && decision?.prompt.whyNot) || {};

  function pointing(id: string, square?: Square): Pointing {
    const here = offers.get(id) ?? (square ? offers.get(squareName(square)) : undefined) ?? [];
    return {
      offers: here,
      whyNot: reasons[id],
      onPick(anchor) {
        if (here.length > 1) return setMenu({ anchor, offers: here });
        select(here.length > 0 || id === selected ? null : id);
        here[0]?.pick();
      },
    };
  }

  const actor = [...state.figures, ...state.tokens].find(({ id }) => id === actorIdOf(props));
  const ready = decision && state.figures.find(({ id }) => offers.has(id));
  const focus = actor ?? ready;
  const watched = focus?.at || (focus && "side" in focus ? state.teams[focus.side]?.entrance : undefined);
  const sites = [...offers.values()].flatMap((here) => here.flatMap((offer) => tileAreaOf([offer]) ?? []));
  const layer = { scene, props, pointing };
  return (
    <>
      <BoardFrame
        label="The dungeon"
        area={areaAround([...state.dungeon.tiles, ...sites])}
        phoneScale={sites.length > 0 ? 0 : 0.85}
        follow={watched && watched !== NOWHERE ? middleOf(watched) : undefined}
      >
        <Masonry dungeon={state.dungeon} />
        <Openings scene={scene} />
        {boardOf(scene).tiles.flatMap(({ squares }) =>
          squares.map((square) => {
            const name = squareName(square);
            return (
              <SquareSpot
                key={square}
                scene={scene}
                square={square}
                isSelected={name === selected}
                {...pointing(name)}
                whyNot={reasons["*"]}
              />
            );
          }),
        )}
        <Fixtures {...layer} />
        <Figures {...layer} />
        <Doors {...layer} />
        <Sites offers={offers} pointing={pointing} />
        {playing && <EventMarks key={playing.line} scene={scene} playing={playing} />}
      </BoardFrame>
      {menu && decision && (
        <SpotMenu
          label="What to do"
          anchor={menu.anchor}
          entries={menu.offers.map((offer) => ({
            label: (offer.action ?? offer.option).label,
            detail: (
              <>
                {offerInBrief(offer)}
                <OfferOdds offer={offer} before=" · " />
              </>
            ),
            onPick: offer.pick,
          }))}
          onClose={() => setMenu(null)}
        />
      )}
    </>
  );
}
