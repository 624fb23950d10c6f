import ghost from "icon:ghost";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import type { GameEvent } from "../../../engine/table.ts";
import type { Scenario } from "../../../games/horrorclix/files/scenario-file.ts";
import { prepare } from "../../../games/horrorclix/model/content.ts";
import { cardOf, clicksLeft, isMinion } from "../../../games/horrorclix/model/monsters.ts";
import type { Monster, Scene, State } from "../../../games/horrorclix/model/state.ts";
import type { TableProps } from "../../table/contract.ts";
import { sceneMaker } from "../../table/per-setup.ts";
import { type Emblem, emblemOf } from "../../ui/emblem.ts";
import type { BaseProps } from "../clix/base.tsx";

export interface HorrorClix {
  view: State;
  setup: Scenario;
  event: GameEvent;
}

export type Props = TableProps<HorrorClix>;

export const sceneOf: (shown: Pick<Props, "view" | "setup">) => Scene = sceneMaker(prepare);

export function isRace(rules: RuleChoices): boolean {
  return rules.race?.on === true;
}

export function findMonster({ state }: Scene, id: unknown): Monster | undefined {
  return state.monsters.find((monster) => monster.id === id);
}

export function iconOf(printed: Omit<Emblem, "otherwise">): Emblem {
  return emblemOf(printed, ghost);
}

export function baseOf(scene: Scene, monster: Monster): BaseProps {
  const { printed } = cardOf(scene, monster);
  return {
    seat: monster.side,
    icon: iconOf(monster.flipped && printed["other-side"]?.icon ? printed["other-side"] : printed),
    health: clicksLeft(scene, monster) / printed.dial.length,
    tokens: monster.tokens,
    scale: isMinion(monster) ? 0.8 : printed.symbols.includes("giant") ? 1.15 : 1,
  };
}
