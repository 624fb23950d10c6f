import { distance, parseSquare, type Square } from "../../../boards/square/squares.ts";
import { areaAfter, racerOf, tokensOf } from "../../../games/horrorclix/model/course.ts";
import { isOnMap } from "../../../games/horrorclix/model/monsters.ts";
import type { Scene } from "../../../games/horrorclix/model/state.ts";
import type { Point } from "../../board/use-camera.ts";
import { middleOf } from "../clix/geometry.ts";
import type { Offers } from "../clix/offers.ts";

function nearest(squares: readonly Square[], to: Square): Square | undefined {
  return squares.toSorted((a, b) => distance(a, to) - distance(b, to))[0];
}

function pointAt(square: Square | undefined): Point | undefined {
  return square === undefined ? undefined : middleOf(square);
}

/** What a zoomed-in board keeps in sight: a racer and the way ahead, any piece that acts, or the nearest thing to pick. */
export function attentionOn(
  scene: Scene,
  offers: Offers,
  subject: string | undefined,
  isRace: boolean,
): { follow?: Point; towards?: Point } {
  const { monsters, victims, active } = scene.state;
  const pieces = [...monsters.filter(isOnMap), ...victims];
  const places = [...offers.places.keys()].flatMap((name) => parseSquare(name) ?? []);
  const own = pieces.find((piece) => "side" in piece && piece.side === active);
  const actor = pieces.find(({ id }) => id === subject);
  if (actor) {
    const [corner = actor.at] = areaAfter(scene, tokensOf(scene, active));
    const ahead = isRace && actor === racerOf(scene, active) ? nearest(places, corner) : undefined;
    return { follow: middleOf(actor.at), towards: pointAt(ahead) };
  }
  const offered = pieces.filter(({ id }) => offers.pieces.has(id)).map(({ at }) => at);
  const first = (own && nearest(offered, own.at)) ?? offered[0] ?? places[0];
  return { follow: pointAt(first), towards: pointAt(own?.at) };
}
