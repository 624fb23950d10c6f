import type { ReactNode } from "react";
import type { GameEvent } from "../../../engine/table.ts";
import { isOnMap } from "../../../games/horrorclix/model/monsters.ts";
import type { Monster, Scene, State, Victim } from "../../../games/horrorclix/model/state.ts";
import type { Point } from "../../board/use-camera.ts";
import { middleOf } from "../clix/geometry.ts";
import { Callout } from "../clix/marks.tsx";
import { CombatMarks, Fall, heldBack, pacer, subjectOf } from "../clix/playback.tsx";
import { baseOf, findMonster, type Props } from "./scene.ts";

export const pace = pacer({
  initiative: 220,
  order: 900,
  turn: 250,
  revealed: 450,
  killed: 1000,
  twist: 1100,
  "victim-taken": 850,
  "scoring-token": 850,
});

/** What each type of event changes about its piece. */
const MONSTER_CHANGES: Record<string, ReadonlyArray<keyof Monster>> = {
  damaged: ["click"],
  healed: ["click"],
  moved: ["at", "soaring"],
  killed: ["at", "status", "tokens"],
  "token-given": ["tokens"],
  "victim-taken": ["victims"],
  transformed: ["flipped"],
};

const VICTIM_CHANGES: Record<string, ReadonlyArray<keyof Victim>> = {
  revealed: ["kind"],
  "victim-moved": ["at"],
};

export function partway(before: State, after: State, pending: readonly GameEvent[]): State {
  const doomed = before.victims.filter(({ id }) =>
    pending.some((event) => event.type === "victim-taken" && "victim" in event && event.victim === id),
  );
  return {
    ...after,
    monsters: heldBack(before.monsters, after.monsters, pending, MONSTER_CHANGES),
    victims: [...heldBack(before.victims, after.victims, pending, VICTIM_CHANGES), ...doomed],
  };
}

function wordsFor(event: GameEvent & { deed?: string; area?: number }): string | undefined {
  if (event.type === "victim-taken") return event.deed === "rescue" ? "Rescued" : "Slain";
  return {
    "scoring-token": `Corner ${event.area}`,
    rose: "Risen",
    transformed: "Transformed",
    possessed: "Possessed",
  }[event.type];
}

export function EventMarks({
  scene,
  playing: { event, before },
}: {
  scene: Scene;
  playing: NonNullable<Props["playing"]>;
}): ReactNode {
  const lastSeen = (id: string | undefined): Monster | undefined =>
    [findMonster(scene, id), findMonster({ ...scene, state: before }, id)].find(
      (monster) => monster && isOnMap(monster),
    );
  const whereIs = (id: string): Point | undefined => lastSeen(id) && middleOf(lastSeen(id)?.at ?? 0);
  const monster = lastSeen(subjectOf(event));
  if (!monster) return null;
  const at = middleOf(monster.at);
  if (event.type === "killed")
    return (
      <Fall at={at} base={baseOf(scene, monster)}>
        Killed
      </Fall>
    );
  const words = wordsFor(event);
  if (!words) return <CombatMarks {...{ event, at, whereIs }} />;
  return (
    <Callout at={at} tone={words === "Slain" ? "harm" : "help"}>
      {words}
    </Callout>
  );
}
