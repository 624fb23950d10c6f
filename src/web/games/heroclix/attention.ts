/** What a zoomed-in board should keep in sight. */
import { parseSquare } from "../../../boards/square/squares.ts";
import { enemiesOf, figuresOf, isOnMap } from "../../../games/heroclix/model/figures.ts";
import { distanceBetween } from "../../../games/heroclix/model/map.ts";
import type { Figure, Scene } from "../../../games/heroclix/model/state.ts";
import type { Point } from "../../board/use-camera.ts";
import { middleOf } from "../clix/geometry.ts";
import type { Offers } from "../clix/offers.ts";
import { subjectOf } from "../clix/playback.tsx";
import { findFigure, type Props, positionOf } from "./scene.ts";

export function centreOfAttention(
  scene: Scene,
  offers: Offers,
  { decision, playing, viewer }: Pick<Props, "decision" | "playing" | "viewer">,
): Point | undefined {
  const ids = decision ? [decision.prompt.subject, ...offers.pieces.keys()] : [subjectOf(playing?.event)];
  const figure = ids.map((id) => findFigure(scene, id)).find((candidate) => candidate && isOnMap(candidate));
  if (figure) return positionOf(scene, figure);
  // An event about nobody leaves the view where it is.
  if (playing && !decision) return undefined;
  const square =
    parseSquare([...offers.places.keys()][0] ?? "") ??
    figuresOf(scene, decision?.prompt.seat ?? viewer ?? 0)[0]?.at;
  return square ? middleOf(square) : undefined;
}

export function nearestEnemy(scene: Scene, figure: Figure): Point | undefined {
  if (!isOnMap(figure)) return undefined;
  const gap = (enemy: Figure): number => distanceBetween(scene, figure, enemy);
  const [nearest] = enemiesOf(scene, figure).sort((a, b) => gap(a) - gap(b));
  return nearest && positionOf(scene, nearest);
}
