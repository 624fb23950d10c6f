import { useEffect, useRef } from "react";
import { homeGround } from "../../../games/dungeons/base/paths.ts";
import { isInPlay } from "../../../games/dungeons/model/figures.ts";
import type { Figure, Scene } from "../../../games/dungeons/model/state.ts";
import type { Decision } from "../../table/contract.ts";
import type { Offer } from "./offers.ts";
import { findFigure } from "./scene.ts";

/** The acting figure's friends that are still to be activated. */
function nextInLine(scene: Scene): Figure[] {
  const { activation, turn, marks, figures } = scene.state;
  const actor = findFigure(scene, activation?.figure);
  if (!actor || activation?.lentBy !== null || turn.left + turn.extra === 0) return [];
  const isHome = homeGround(scene);
  const spent = [...turn.activated, ...turn.barred, ...marks.pieces];
  return figures.filter(
    (figure) =>
      figure.side === actor.side && isInPlay(figure) && !spent.includes(figure.id) && !isHome?.(figure.at),
  );
}

/** Offers, by figure, to end the activation under way and start that figure's, in one click. */
export function useHandOver(scene: Scene, decision: Decision | null): Map<string, Offer> {
  const wanted = useRef<string | null>(null);
  useEffect(() => {
    if (!decision || decision.prompt.id === "action") return;
    const option = decision.prompt.options.find(({ piece }) => piece === wanted.current);
    wanted.current = null;
    if (option && decision.prompt.id === "activate") decision.choose(option.key);
  }, [decision]);

  const isUnderWay = decision?.prompt.id === "action" && decision.trail.length === 0;
  const done = isUnderWay ? decision.prompt.options.find(({ kind }) => kind === "end") : undefined;
  if (!decision || !done) return new Map();
  return new Map(
    nextInLine(scene).map(({ id }) => {
      const pick = (): void => {
        wanted.current = id;
        decision.choose(done.key);
      };
      return [id, { option: done, keys: [done.key], depth: 0, pick }];
    }),
  );
}
