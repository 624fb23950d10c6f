/** What stands on the map, layer by layer. */
import type { ReactNode } from "react";
import { parseEdges, type Square, squareName, whereInWords } from "../../../boards/square/squares.ts";
import { counted } from "../../../engine/sentence.ts";
import type { TileArea } from "../../../games/dungeons/layout/dungeon.ts";
import { clicksLeft, isInside, nameOf } from "../../../games/dungeons/model/figures.ts";
import { boardOf } from "../../../games/dungeons/model/map.ts";
import { sideName } from "../../../games/dungeons/model/names.ts";
import type { Figure, Scene } from "../../../games/dungeons/model/state.ts";
import { Spot } from "../../board/spot.tsx";
import { Base, type BaseProps } from "../clix/base.tsx";
import { middleOf, stripAlong } from "../clix/geometry.ts";
import { Moving } from "../clix/moving.tsx";
import { queuesOutside, rectOf } from "./map.tsx";
import { chestInWords } from "./offer-tip.tsx";
import type { Offer, Offers } from "./offers.ts";
import { ArtifactArt, ChestArt, DoorArt, TokenArt, tokenName } from "./pieces.tsx";
import { actorIdOf, routeOf } from "./playback.tsx";
import { baseOf, type Props } from "./scene.ts";
import { PieceSpot, type Pointing } from "./spots.tsx";

const TOKEN_NOTES = {
  wanderer: "It turns into Spawn when a Hero comes near.",
  victim: "A Hero that ends a move here saves it, which counts as gold.",
};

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

export function Fixtures({ scene, props, pointing }: LayerProps): ReactNode {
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
          TOKEN_NOTES[token.kind],
          <TokenArt scene={scene} token={token} />,
        ),
      )}
    </>
  );
}

/** Drawn last, so that the figures on either side do not hide one. */
export function Doors({ scene, pointing }: LayerProps): ReactNode {
  return boardOf(scene).doors.map((door) => {
    const position = scene.state.doors[door.id] ?? "shut";
    return (
      <PieceSpot
        key={door.id}
        id={door.id}
        name={`${door.kind === "iron" ? "Iron" : "Wooden"} door, ${position}`}
        details={[whereInWords(door.id)]}
        {...pointing(door.id)}
      >
        <DoorArt door={door} position={position} />
      </PieceSpot>
    );
  });
}

export function Figures({ scene, props, pointing }: LayerProps): ReactNode {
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
    const isNext = pointing(id).offers[0]?.option.kind === "end";
    const isSpent = scene.state.turn.activated.includes(id) && id !== actorIdOf(props);
    return (
      <Placed key={id} id={id} at={at} playing={props.playing}>
        <PieceSpot
          id={id}
          name={nameOf(scene, figure)}
          details={details}
          note={isNext ? "Pick it to end this activation, and start its own." : undefined}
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

export function tileAreaOf([offer]: readonly Offer[]): TileArea | undefined {
  return offer?.option.kind === "tile" ? (offer.option.data as TileArea) : undefined;
}

/** Where a tile could be laid, or a door hung. */
export function Sites({ offers, pointing }: { offers: Offers } & Pick<LayerProps, "pointing">): ReactNode {
  return [...offers].map(([place, here]) => {
    const tile = tileAreaOf(here);
    const [edge] = here[0]?.option.kind === "edge" ? (parseEdges(place) ?? []) : [];
    const shape = tile ? rectOf(tile) : edge !== undefined && stripAlong(edge);
    const label = tile
      ? `${here.map(({ option }) => option.label).join(" or ")} ${whereInWords(place)}`
      : `The doorway ${whereInWords(place)}`;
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
