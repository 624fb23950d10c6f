import { type Judge, judge } from "../../../engine/judgement.ts";
import { sum } from "../../../engine/lists.ts";
import { chanceOfAtLeast } from "../../clix/attack-roll.ts";
import { chooseBlades } from "../abilities/close-combat.ts";
import { BONUSES, chooseFocus } from "../abilities/expertise.ts";
import { chooseOrder } from "../base/aftermath.ts";
import { chooseShare } from "../base/attack.ts";
import { chooseTarget } from "../base/choose-targets.ts";
import { afterReducer, chooseReducer } from "../base/damage.ts";
import { chooseKnockBack } from "../base/knock-back.ts";
import { chooseReroll, rerollCouldHelp } from "../base/rerolls.ts";
import { damageOf } from "../base/values.ts";
import { chooseScapegoat, type Threat } from "../house/mastermind.ts";
import type { ActionOffer } from "../model/combat.ts";
import { cardOf, clicksLeft } from "../model/figures.ts";
import type { Figure, Table } from "../model/state.ts";
import { aimWorth, best, bladesHarm, harmOf, strikeHarm, strikeWorth, tokenCost } from "./worth.ts";

/** An action that attacks from where the figure stands. */
export function attackWorth(table: Table, figure: Figure, { rule, strike }: ActionOffer): number {
  if (!strike) return 0;
  if (rule.endsWith("-combat-expert")) {
    return best(Object.values(BONUSES).map((bonus) => strikeWorth(table, figure, { ...strike, bonus })));
  }
  return strikeWorth(table, figure, strike) * (rule === "flurry" ? 1.8 : 1);
}

function harmFrom(table: Table, threat: Threat, figure: Figure): number {
  if ("damage" in threat) return harmOf(table, figure, threat.damage.amount, threat.damage.kind);
  const { attacker, strike, targeted } = threat.attack;
  return strikeHarm(
    table,
    strike,
    figure,
    strike.fixedDamage?.(targeted) ?? damageOf(table, attacker, strike),
  );
}

/** What a roll is taken to be worth, for weighing a reroll against the token that it costs. */
const STAKES = { attack: 20, "break away": 4 };

export const ATTACK_JUDGES: readonly Judge[] = [
  // A second target costs nothing: it is another chance to hit.
  judge(
    chooseTarget,
    (table, { figure, strike }) =>
      (aim) =>
        aim === "done" ? 0 : aimWorth(table, figure, strike, aim),
  ),

  judge(
    chooseFocus,
    (table, { figure, strike }) =>
      (focus) =>
        strikeWorth(table, figure, { ...strike, bonus: BONUSES[focus] }),
  ),

  judge(chooseShare, (table, { attack, target, rest, left }) => (share) => {
    const harm = (figure: Figure, dealt: number): number => strikeHarm(table, attack.strike, figure, dealt);
    return harm(target.figure, share) + best(rest.map(({ figure }) => harm(figure, left - share)));
  }),

  judge(
    chooseBlades,
    (table, { attacker, strike, targets, normalDamage }) =>
      (option) =>
        sum(
          targets
            .filter(({ hit }) => hit)
            .map(({ figure }) =>
              option === "roll"
                ? bladesHarm(table, attacker, strike, figure)
                : strikeHarm(table, strike, figure, normalDamage),
            ),
        ),
  ),

  // Driving an enemy off suits a figure that shoots, and robs one that does not of its next blow.
  judge(
    chooseKnockBack,
    (table, { by, figure, damage }) =>
      (option) =>
        option === "leave"
          ? 0
          : harmOf(table, figure, damage) + (cardOf(table, by).printed.range > 0 ? 1 : -1),
  ),

  judge(
    chooseReducer,
    (_table, { amount, attack }) =>
      (reducer) =>
        -afterReducer(amount, reducer) * (attack && reducer.negatesOn ? 2 / 3 : 1),
  ),

  judge(chooseReroll, (table, standing, seat) => (reroll) => {
    if (reroll === "keep") return 0;
    const mine = standing.roller.side === seat;
    if (!rerollCouldHelp(standing, seat) || (mine && standing.succeeded)) return -1;
    const success = standing.kind === "attack" ? chanceOfAtLeast(standing.needed) : (7 - standing.needed) / 6;
    const gain = (mine ? success : 1 - success) * STAKES[standing.kind];
    return gain - (reroll.costsToken ? 4 + tokenCost(table, reroll.figure) : 0);
  }),

  judge(
    chooseScapegoat,
    (table, threat) => (friend) => -harmFrom(table, threat, friend === "nobody" ? threat.figure : friend),
  ),

  // Healing first saves a figure on its last click; otherwise it is better kept for after the damage.
  judge(
    chooseOrder,
    (table, { figure }) =>
      ({ heals }) =>
        Number((heals === true) === (clicksLeft(table, figure) === 1)),
  ),
];
