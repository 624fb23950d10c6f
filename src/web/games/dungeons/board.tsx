import { type ReactNode, useRef, useState } from "react";
import { NOWHERE, parseSquare, type Square, squareName } from "../../../boards/square/squares.ts";
import { boardOf } from "../../../games/dungeons/model/map.ts";
import type { Scene } from "../../../games/dungeons/model/state.ts";
import { BoardFrame } from "../../board/board-frame.tsx";
import { SpotMenu } from "../../board/spot-menu.tsx";
import { useSteady } from "../../ui/hooks.ts";
import { middleOf } from "../clix/geometry.ts";
import { Doors, Figures, Fixtures, Sites, tileAreaOf } from "./layers.tsx";
import { areaAround, Masonry, Openings } from "./map.tsx";
import { OfferOdds, offerInBrief } from "./offer-tip.tsx";
import { type Offer, type Offers, offersOf } from "./offers.ts";
import { actorIdOf, EventMarks } from "./playback.tsx";
import { findFigure, type Props, sceneOf } from "./scene.ts";
import { type Pointing, SquareSpot, squareInWords } from "./spots.tsx";
import { useHandOver } from "./use-hand-over.ts";

/** Where the acting piece is, or else the first thing on offer. A Hero who is yet to come in is at its entrance. */
function squareToWatch({ state }: Scene, actor: string | undefined, offers: Offers): Square {
  const pieces = [...state.figures, ...state.tokens];
  const piece = pieces.find(({ id }) => id === actor) ?? pieces.find(({ id }) => offers.has(id));
  if (!piece) return parseSquare([...offers.keys()][0]?.split("|")[0] ?? "") ?? NOWHERE;
  return piece.at === NOWHERE && "side" in piece ? (state.teams[piece.side]?.entrance ?? NOWHERE) : piece.at;
}

export function Board(props: Props): ReactNode {
  const { decision, playing, selected, select, refereeing } = props;
  const scene = sceneOf(props);
  const { state } = scene;
  const [menu, setMenu] = useState<{ anchor: Element; offers: readonly Offer[] } | null>(null);
  const offers = offersOf(refereeing ? null : decision);
  for (const [id, offer] of useHandOver(scene, refereeing ? null : decision))
    if (!offers.has(id)) offers.set(id, [offer]);
  const reasons = (!refereeing && decision?.prompt.whyNot) || {};
  // Pointing at a figure shows its card for the moment; picking one that is not on offer keeps it there.
  const pinned = useRef<string | null>(null);

  function pointing(id: string, square?: Square): Pointing {
    const here = offers.get(id) ?? (square ? offers.get(squareName(square)) : undefined) ?? [];
    return {
      offers: here,
      whyNot: reasons[id],
      onPick(anchor) {
        if (here.length > 1) return setMenu({ anchor, offers: here });
        pinned.current = here.length > 0 || (id === pinned.current && id === selected) ? null : id;
        select(pinned.current);
        here[0]?.pick();
      },
      onPoint(isPointed) {
        if (!refereeing && findFigure(scene, id)) select(isPointed ? id : pinned.current);
      },
    };
  }

  const pickSquare = useSteady((name: string, anchor: SVGGElement) => pointing(name).onPick(anchor));
  const watched = squareToWatch(scene, actorIdOf(props), offers);
  const sites = [...offers.values()].flatMap((here) => here.flatMap((offer) => tileAreaOf([offer]) ?? []));
  const covered = new Set(
    [...state.figures, ...state.tokens, ...state.chests, ...state.artifacts].map(({ at }) => at),
  );
  const layer = { scene, props, pointing };
  return (
    <>
      <BoardFrame
        label="The dungeon"
        area={areaAround([...state.dungeon.tiles, ...sites])}
        phoneScale={sites.length > 0 ? 0 : 0.75}
        follow={watched === NOWHERE ? undefined : middleOf(watched)}
      >
        <Masonry dungeon={state.dungeon} />
        <Openings scene={scene} />
        {boardOf(scene).tiles.flatMap(({ squares }) =>
          squares.map((square) => {
            const name = squareName(square);
            if (covered.has(square) && !offers.has(name)) return null;
            return (
              <SquareSpot
                key={square}
                square={square}
                ground={squareInWords(scene, square)}
                offer={offers.get(name)?.[0]}
                whyNot={reasons["*"]}
                isSelected={name === selected}
                onPick={pickSquare}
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
