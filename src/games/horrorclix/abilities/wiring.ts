import type { Hook } from "../../../engine/rule.ts";
import type { MonsterPowerId } from "../../clix/monsters/powers.ts";
import type { ActionOffer } from "../model/combat.ts";
import { actionsOffered } from "../model/points.ts";

/** A power, with its number as the rules in play have it. */
export interface Wired {
  rule: MonsterPowerId;
  name: string;
  amount: number;
}

/** The hooks by which a power gives its bearer these actions. */
export function offering(...offers: ActionOffer[]): Hook[] {
  return offers.map((offer) => actionsOffered.give("figure", () => offer));
}
