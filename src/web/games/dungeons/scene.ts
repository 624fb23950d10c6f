import hood from "icon:hooded-figure";
import hourglass from "icon:sands-of-time";
import snowflake from "icon:snowflake-2";
import coins from "icon:two-coins";
import { sum } from "../../../engine/lists.ts";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import type { GameEvent, Seat } from "../../../engine/table.ts";
import type { Scenario } from "../../../games/dungeons/files/scenario-file.ts";
import { prepare } from "../../../games/dungeons/model/content.ts";
import { clicksLeft, faceOf, heroesOf, startClickOf } from "../../../games/dungeons/model/figures.ts";
import { pooledGold, valueOfVictim } from "../../../games/dungeons/model/gold.ts";
import type { Figure, Scene, State } from "../../../games/dungeons/model/state.ts";
import type { TableProps } from "../../table/contract.ts";
import { sceneMaker } from "../../table/per-setup.ts";
import { type Emblem, emblemOf } from "../../ui/emblem.ts";
import type { BaseProps } from "../clix/base.tsx";

export interface Dungeons {
  view: State;
  setup: Scenario;
  event: GameEvent;
}

export type Props = TableProps<Dungeons>;

/** Spawn that nobody owns wear the colours of this seat, or of the first after it that is empty. */
const WILD: Seat = 2;

/** The badge of a piece that waits for the marks to clear. */
export const MARK = { icon: hourglass, fill: "#d7dbe4" };

export const sceneOf: (shown: Pick<Props, "view" | "setup">) => Scene = sceneMaker(prepare);

export function findFigure({ state }: Scene, id: unknown): Figure | undefined {
  return state.figures.find((figure) => figure.id === id);
}

export function iconOf(printed: Omit<Emblem, "otherwise">): Emblem {
  return emblemOf(printed, hood);
}

export function baseOf(scene: Scene, figure: Figure): BaseProps {
  const face = faceOf(scene, figure);
  const whole = face.dial.length - startClickOf(scene, figure);
  return {
    seat:
      figure.side >= 0
        ? figure.side
        : (scene.content.monsterSeat ?? Math.max(WILD, scene.content.teams.length)),
    icon: iconOf(face),
    health: figure.status === "eliminated" ? 0 : Math.min(1, clicksLeft(scene, figure) / whole),
    tokens: figure.actionTokens,
    badges: [
      ...(scene.state.marks.pieces.includes(figure.id) ? [MARK] : []),
      ...(figure.gold > 0 ? [{ icon: coins, fill: "#f5c542" }] : []),
      ...(figure.conditions.includes("frozen") ? [{ icon: snowflake, fill: "#a5dcff" }] : []),
    ],
  };
}

/** Its score once the game is over; until then what it holds, victims included. */
export function goldHeld(scene: Scene, seat: Seat, rules: RuleChoices): number {
  const carried = heroesOf(scene, seat).map(({ gold, victims }) => gold + victims * valueOfVictim(rules));
  return scene.state.teams[seat]?.score ?? sum(carried) + pooledGold(scene, seat);
}
