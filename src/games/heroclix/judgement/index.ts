import { type Judge, judge } from "../../../engine/judgement.ts";
import { chooseAction, legalActions } from "../base/actions.ts";
import { chooseFigure } from "../base/turn.ts";
import type { ActionOffer } from "../model/combat.ts";
import type { Figure, Table } from "../model/state.ts";
import { ATTACK_JUDGES, attackWorth } from "./attacking.ts";
import { isWalledIn, MOVE_JUDGES, moveWorth } from "./moving.ts";
import { FIRST, POWER_JUDGES, POWER_WORTH } from "./powers.ts";
import { SET_UP_JUDGES } from "./setting-up.ts";
import { tokenCost } from "./worth.ts";

/** An action must be worth more than this, or the figure may as well rest. */
const WORTH_DOING = 0.2;

function offerWorth(table: Table, figure: Figure, offer: ActionOffer): number {
  if (offer.move) {
    const gain = moveWorth(table, figure, offer.move);
    return offer.type === "free" && gain > WORTH_DOING ? FIRST / 2 + gain : gain;
  }
  if (offer.strike) return attackWorth(table, figure, offer);
  if (offer.rule === "destroying") return isWalledIn(table, figure) ? 2 : 0;
  return POWER_WORTH[offer.key]?.(table, figure) ?? 0;
}

function netWorth(table: Table, figure: Figure, offer: ActionOffer): number {
  return offerWorth(table, figure, offer) - (offer.type === "free" ? 0 : tokenCost(table, figure));
}

/** The greedy bot's sense of HeroClix: take the action that gains the most points for what it costs. */
export const JUDGES: readonly Judge[] = [
  judge(
    chooseFigure,
    (table) => (figure) =>
      figure === "end-turn"
        ? WORTH_DOING
        : Math.max(...legalActions(table, figure).map((offer) => netWorth(table, figure, offer))),
  ),
  judge(
    chooseAction,
    (table, { figure, grantedBy }) =>
      (offer) =>
        offer === "skip" ? 0.01 : (grantedBy ? offerWorth : netWorth)(table, figure, offer),
  ),
  ...MOVE_JUDGES,
  ...ATTACK_JUDGES,
  ...POWER_JUDGES,
  ...SET_UP_JUDGES,
];
