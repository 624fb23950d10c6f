import type { StandingOrders } from "../../engine/contract/standing-orders.ts";
import { sum } from "../../engine/lists.ts";
import { unaskedAnswer } from "../../engine/offer.ts";
import { setting } from "../../engine/settings.ts";
import type { Seat } from "../../engine/table.ts";
import { combatTurn, type Deed, nextBlock } from "./base/combat-turn.ts";
import { takeHit } from "./base/hits.ts";
import type { War } from "./model/state.ts";

const SETTINGS = {
  fire: setting.flag("Keep firing", true),
  ties: setting.flag("Settle ties: the cheapest block takes the hit", true),
  "ask-below": setting.number("Ask me below this many steps", 0, { min: 0, max: 99 }),
};

/** Reserves are face down, so counting them would tell the enemy how strong they are. */
function stepsShown({ state }: War, seat: Seat): number {
  return sum(state.blocks.map(({ owner, fight, steps }) => (owner === seat && fight?.tag ? steps : 0)));
}

export const battleOrders: StandingOrders<War, typeof SETTINGS> = {
  noun: "battle",
  summary:
    "Your blocks fight on without waiting for you. Under orders they fire, or pass if they cannot, and never cast " +
    "or retreat by choice. The steps counted are those of your face-up blocks in the battle.",
  settings: SETTINGS,
  occasion: ({ state: { round, battle } }) => battle && `${round}/${battle.hex}`,
  answer(war, prompt, orders) {
    const { question, options, seat } = prompt;
    if (stepsShown(war, seat) < orders["ask-below"]) return undefined;
    if (question.id === takeHit.id) return orders.ties ? unaskedAnswer(prompt) : undefined;
    if (!orders.fire) return undefined;
    if (question.id === nextBlock.id) return options[0];
    if (question.id !== combatTurn.id) return undefined;
    const deed = (wanted: Deed["does"]): unknown => (options as Deed[]).find(({ does }) => does === wanted);
    return deed("fire") ?? deed("pass");
  },
};
