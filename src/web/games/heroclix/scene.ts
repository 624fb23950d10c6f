import cape from "icon:cape";
import type { GameEvent } from "../../../engine/table.ts";
import type { Scenario } from "../../../games/heroclix/files/scenario-file.ts";
import { prepare } from "../../../games/heroclix/model/content.ts";
import { cardOf, clicksLeft } from "../../../games/heroclix/model/figures.ts";
import type { Figure, Scene, State } from "../../../games/heroclix/model/state.ts";
import type { Point } from "../../board/use-camera.ts";
import type { TableProps } from "../../table/contract.ts";
import { sceneMaker } from "../../table/per-setup.ts";
import { emblemOf } from "../../ui/emblem.ts";
import type { BaseProps } from "../clix/base.tsx";
import { middleOf } from "../clix/geometry.ts";

export interface HeroClix {
  view: State;
  setup: Scenario;
  event: GameEvent;
}

export type Props = TableProps<HeroClix>;

export const sceneOf: (shown: Pick<Props, "view" | "setup">) => Scene = sceneMaker(prepare);

export function findFigure({ state }: Scene, id: unknown): Figure | undefined {
  return state.figures.find((figure) => figure.id === id);
}

export function positionOf(scene: Scene, figure: Figure, at = figure.at): Point {
  return middleOf(at, cardOf(scene, figure).printed.base);
}

export function baseOf(scene: Scene, figure: Figure): BaseProps {
  const { printed } = cardOf(scene, figure);
  return {
    seat: figure.side,
    icon: emblemOf(printed, cape),
    health: figure.status === "ko" ? 0 : clicksLeft(scene, figure) / printed.dial.length,
    tokens: figure.tokens,
  };
}
