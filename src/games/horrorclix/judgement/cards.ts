import { type Judge, judge } from "../../../engine/judgement.ts";
import { sum } from "../../../engine/lists.ts";
import type { Seat } from "../../../engine/table.ts";
import { hasClass } from "../../clix/monsters/card.ts";
import { chooseCard } from "../base/crypts.ts";
import { chooseArchetype } from "../base/lasting-cards.ts";
import { moveMoment, rollMoment, victimMoment } from "../base/moments.ts";
import { choosePreview } from "../base/preview.ts";
import type { Play } from "../base/twists.ts";
import type { Twist } from "../model/content.ts";
import { cardOf, isMinion, isVulnerable } from "../model/monsters.ts";
import { canComeUp } from "../model/prospects.ts";
import type { Monster, Table } from "../model/state.ts";
import { isRace, leadingRival, wouldSprint } from "./worth.ts";

/** How much more a lasting card helps this seat's monsters than it does the others. */
function modifiersWorth(table: Table, seat: Seat, { modifiers }: Twist): number {
  // Slow victims are easier to catch, and harder to put in a racer's way.
  let worth = -sum(modifiers.map(({ value, by }) => (value === "victim-speed" ? by : 0)));
  for (const monster of table.state.monsters) {
    const { printed } = cardOf(table, monster);
    for (const { value, by, class: only } of modifiers.filter(({ value }) => value !== "victim-speed")) {
      const applies =
        (!only || hasClass(printed, monster.flipped, only)) && (value !== "range" || printed.range > 0);
      if (applies) worth += monster.owner === seat ? by : -by / (table.content.seats.length - 1);
    }
  }
  return worth;
}

/** Cards of the same worth are picked at random, so that no two crypts need be alike. */
function cardWorth(table: Table, seat: Seat, twist: Twist): number {
  if (!canComeUp(table, seat, twist)) return 0;
  if (twist.modifiers.length > 0) return Number(modifiersWorth(table, seat, twist) > 0);
  return twist.does.speed && isRace(table) ? 2 : 1;
}

function previewWorth(table: Table, seat: Seat, { twist, figure }: Play): number {
  if (!figure) return modifiersWorth(table, seat, twist);
  return twist.does.heal ?? Number(isVulnerable(figure));
}

function deservesTrouble(table: Table, seat: Seat, figure: Monster): boolean {
  return !isMinion(figure) && (!isRace(table) || figure === leadingRival(table, seat));
}

export const CARD_JUDGES: readonly Judge[] = [
  judge(chooseCard, (table, _about, seat) => (twist) => cardWorth(table, seat, twist)),
  judge(chooseArchetype, () => () => 0),
  judge(choosePreview, (table, _about, seat) => (option) => {
    if (option === "done") return 0;
    if ("twist" in option) return previewWorth(table, seat, option) - 0.1;
    if (option.worth !== undefined) return option.worth - 0.01;
    // The last victim is worth keeping, for the frenzy.
    return option.compulsory || (isRace(table) && option.figure.victims.length > 1) ? 1 : -1;
  }),
  judge(victimMoment, (table, { figure }, seat) => (option) => {
    if (option === "pass") return 0;
    // A victim that becomes a minion bloods nobody.
    if (option.twist.does.minion && isRace(table) && wouldSprint(table, figure)) return -1;
    return figure.side === seat || deservesTrouble(table, seat, figure) ? 7 - (option.twist.roll ?? 1) : -1;
  }),
  judge(rollMoment, (_table, { figure, succeeded, needed, struck }, seat) => (option) => {
    if (option === "pass") return 0;
    const helps =
      figure.side === seat
        ? !succeeded && needed <= 8
        : struck.some(({ side }) => side === seat) && needed >= 6;
    return helps ? 1 : -1;
  }),
  judge(moveMoment, (table, { figure }, seat) => (option) => {
    if (option === "pass") return 0;
    const bites = figure.tokens === 1 || (figure.tokens === 0 && table.state.round > 3);
    return bites && deservesTrouble(table, seat, figure) ? 1 : -1;
  }),
];
