import type { ReactNode } from "react";
import type { GameEvent } from "../../../engine/table.ts";
import { isOnMap } from "../../../games/heroclix/model/figures.ts";
import type { Figure, Scene, State } from "../../../games/heroclix/model/state.ts";
import type { Point } from "../../board/use-camera.ts";
import { CombatMarks, Fall, heldBack, pacer, subjectOf } from "../clix/playback.tsx";
import { baseOf, findFigure, type Props, positionOf } from "./scene.ts";

export const pace = pacer({ "knocked-out": 1000 });

/** What each type of event changes about its figure. */
const CHANGES: Record<string, ReadonlyArray<keyof Figure>> = {
  damaged: ["click"],
  healed: ["click"],
  moved: ["at"],
  placed: ["at"],
  "knocked-back": ["at"],
  "knocked-out": ["at", "status", "tokens"],
  "token-given": ["tokens"],
};

export function partway(before: State, after: State, pending: readonly GameEvent[]): State {
  return { ...after, figures: heldBack(before.figures, after.figures, pending, CHANGES) };
}

export function EventMarks({
  scene,
  playing,
}: {
  scene: Scene;
  playing: NonNullable<Props["playing"]>;
}): ReactNode {
  const { event, before } = playing;
  const standing = (id: string | undefined): Figure | undefined =>
    [scene, { ...scene, state: before }]
      .map((when) => findFigure(when, id))
      .find((one) => one && isOnMap(one));
  const whereIs = (id: string): Point | undefined => {
    const one = standing(id);
    return one && positionOf(scene, one);
  };
  const figure = standing(subjectOf(event));
  if (!figure) return null;
  const at = positionOf(scene, figure);
  if (event.type !== "knocked-out") return <CombatMarks {...{ event, at, whereIs }} />;
  return (
    <Fall at={at} base={baseOf(scene, figure)}>
      KO
    </Fall>
  );
}
