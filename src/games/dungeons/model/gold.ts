import type { RuleChoices } from "../../../engine/rule-choices.ts";
import type { Seat } from "../../../engine/table.ts";
import { survivorsOf } from "./figures.ts";
import type { GoldPool, Scene } from "./state.ts";

export const USUAL_VICTIM_VALUE = 50;

/** The setting belongs to a switch, but holds whether that is on or off. */
export function valueOfVictim(rules: RuleChoices): number {
  return Number(rules["victims-die-with-holder"]?.settings.value ?? USUAL_VICTIM_VALUE);
}

function shareOf(scene: Scene, { seats, gold }: GoldPool, seat: Seat): number {
  const isSafe = seats.includes(seat) && seats.some((member) => survivorsOf(scene, member).length > 0);
  return isSafe ? Math.floor(gold / seats.length) : 0;
}

/** A team's share of the pools that still have a Hero. */
export function pooledGold(scene: Scene, seat: Seat): number {
  return scene.state.pools.reduce((all, pool) => all + shareOf(scene, pool, seat), 0);
}
