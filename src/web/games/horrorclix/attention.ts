import { distance, parseSquare, type Square } from "../../../boards/square/squares.ts";
import { areaAfter, racerOf, tokensOf } from "../../../games/horrorclix/model/course.ts";
import { isOnMap } from "../../../games/horrorclix/model/monsters.ts";
import type { Scene } from "../../../games/horrorclix/model/state.ts";
import type { Point } from "../../board/use-camera.ts";
import { middleOf } from "../clix/geometry.ts";
import type { Offers } from "../clix/offers.ts";

/** How far along its best run to look: a phone cannot show both ends of a long one. */
const AHEAD = 0.6;

function nearest(squares: readonly Square[], to: Square): Square | undefined {
  return squares.toSorted((a, b) => distance(a, to) - distance(b, to))[0];
}

/** What a zoomed-in board should keep in sight: the piece that acts, or else the nearest thing to pick. */
export function centreOfAttention(
  scene: Scene,
  offers: Offers,
  subject: string | undefined,
  isRace: boolean,
): Point | undefined {
  const { monsters, victims, active } = scene.state;
  const pieces = [...monsters.filter(isOnMap), ...victims];
  const places = [...offers.places.keys()].flatMap((name) => parseSquare(name) ?? []);
  const actor = pieces.find(({ id }) => id === subject);
  if (!actor) {
    const own = monsters.find((monster) => monster.side === active && isOnMap(monster));
    const offered = pieces.filter(({ id }) => offers.pieces.has(id)).map(({ at }) => at);
    const square = (own && nearest(offered, own.at)) ?? offered[0] ?? places[0];
    return square === undefined ? undefined : middleOf(square);
  }
  const isRacer = isRace && actor === racerOf(scene, active);
  const corner = areaAfter(scene, tokensOf(scene, active))[4] ?? actor.at;
  const from = middleOf(actor.at);
  const to = middleOf((isRacer && nearest(places, corner)) || actor.at);
  return { x: from.x + AHEAD * (to.x - from.x), y: from.y + AHEAD * (to.y - from.y) };
}
