import type { Seat } from "../../../engine/table.ts";
import { rescues } from "../../clix/monsters/card.ts";
import type { Twist } from "./content.ts";
import { cardOf } from "./monsters.ts";
import type { Scene } from "./state.ts";

/** False for a card that waits for a slaying or a rescue which none of the monsters concerned would make. */
export function canComeUp(scene: Scene, seat: Seat, { when = "preview" }: Twist): boolean {
  const [, whose, deed] = /^(own|opponent)-(slaying|rescue)$/.exec(when) ?? [];
  if (!deed) return true;
  return scene.state.monsters.some(
    (monster) =>
      (monster.owner === seat) === (whose === "own") &&
      [false, true].some(
        (flipped) => rescues(cardOf(scene, monster).printed, flipped) === (deed === "rescue"),
      ),
  );
}
