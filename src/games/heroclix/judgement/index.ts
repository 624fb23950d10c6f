import { type Judge, judge } from "../../../engine/judgement.ts";
import { chooseAction, legalActions } from "../base/actions.ts";
import { chooseFigure } from "../base/turn.ts";
import type { ActionOffer } from "../model/combat.ts";
import type { Figure, Table } from "../model/state.ts";
import { ATTACK_JUDGES, attackWorth } from "./attacking.ts";
import { isWalledIn, MOVE_JUDGES, moveWorths } from "./moving.ts";
import { FIRST, POWER_JUDGES, POWER_WORTH } from "./powers.ts";
import { SET_UP_JUDGES } from "./setting-up.ts";
import { tokenCost } from "./worth.ts";

/** An action must be worth more than this, or the figure may as well rest. */
const WORTH_DOING = 0.2;

/** Rates a figure's actions, before what they cost. */
function offerRater(table: Table, figure: Figure): (offer: ActionOffer) => number {
  const moveWorth = moveWorths(table, figure);
  return (offer) => {
    if (offer.move) {
      const gain = moveWorth(offer.move);
      return offer.type === "free" && gain > WORTH_DOING ? FIRST / 2 + gain : gain;
    }
    if (offer.strike) return attackWorth(table, figure, offer);
    if (offer.rule === "destroying") return offer.type === "close" && isWalledIn(table, figure) ? 2 : 0;
    return POWER_WORTH[offer.key]?.(table, figure) ?? offer.worth ?? 0;
  };
}

function costOf(table: Table, figure: Figure, offer: ActionOffer): number {
  return offer.type === "free" ? 0 : tokenCost(table, figure);
}

/** The greedy bot's sense of HeroClix: take the action that gains the most points for what it costs. */
export const JUDGES: readonly Judge[] = [
  judge(chooseFigure, (table) => (figure) => {
    if (figure === "end-turn") return WORTH_DOING;
    const rate = offerRater(table, figure);
    return Math.max(
      ...legalActions(table, figure).map((offer) => rate(offer) - costOf(table, figure, offer)),
    );
  }),
  judge(chooseAction, (table, { figure, grantedBy }) => {
    const rate = offerRater(table, figure);
    return (offer) =>
      offer === "skip" ? 0.01 : rate(offer) - (grantedBy ? 0 : costOf(table, figure, offer));
  }),
  ...MOVE_JUDGES,
  ...ATTACK_JUDGES,
  ...POWER_JUDGES,
  ...SET_UP_JUDGES,
];
