import { total } from "../../../engine/dice.ts";
import type { Rule } from "../../../engine/rule.ts";
import { say } from "../../../engine/sentence.ts";
import { halved } from "../../clix/dial.ts";
import { always } from "../../clix/picking.ts";
import { heal } from "../base/damage.ts";
import { figureQuestion } from "../base/picking.ts";
import { FROM_OTHER_EDITIONS } from "../base/sections.ts";
import { attackOf, defenseOf } from "../base/values.ts";
import type { ActionOffer } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { clicksLost, nameOf } from "../model/figures.ts";
import { adjacentFriends, isEngaged } from "../model/map.ts";
import type { Figure, Table } from "../model/state.ts";
import { named, offering, power } from "./power.ts";

const REGENERATE: ActionOffer = {
  ...named("regeneration"),
  type: "power",
  isPossible: (table, figure) => clicksLost(table, figure) > 0,
  *perform(table, { figure }) {
    const roll = yield* total("1d6", { by: figure.side, for: "regeneration" });
    heal(table, figure, halved(roll.total), "regeneration", roll.dice);
  },
};

const regeneration = power("regeneration", {
  summary: "POWER: heal half of a d6, rounded up.",
  unconfirmed: FROM_OTHER_EDITIONS,
  hooks: () => offering(REGENERATE),
});

export const choosePatient = figureQuestion({
  id: "support",
  text: (table, { figure }) => `Choose whom ${nameOf(table, figure)} heals`,
  detail: () => "If two dice plus its attack reach the friend's defense, the friend heals 2 to 4 clicks",
  narrows: always,
});

export function patientsOf(table: Table, medic: Figure): Figure[] {
  if (isEngaged(table, medic)) return [];
  return adjacentFriends(table, medic).filter(
    (friend) => clicksLost(table, friend) > 0 && !isEngaged(table, friend),
  );
}

/** The lowest total of 2d6 that heals. */
export function supportNeeds(table: Table, medic: Figure, patient: Figure): number {
  return defenseOf(table, { figure: patient, hindered: false }) - attackOf(table, medic);
}

const tended = eventKind<{
  figure: string;
  patient: string;
  dice: number[];
  needed: number;
  succeeded: boolean;
}>(
  "support",
  ({ rule, figure, patient, dice, needed, succeeded }, tell) =>
    say`${tell.name(figure)} uses ${tell.rule(rule)} on ${tell.name(patient)}: ${{ dice }} needing ${needed}. ${succeeded ? "Success" : "No effect"}.`,
);

const SUPPORT: ActionOffer = {
  ...named("support"),
  type: "power",
  isPossible: (table, figure) => patientsOf(table, figure).length > 0,
  *perform(table, { figure }) {
    const patient = yield* choosePatient.ask(figure.side, patientsOf(table, figure), { figure });
    const needed = supportNeeds(table, figure, patient);
    const roll = yield* total("2d6", { by: figure.side, for: "support" });
    const succeeded = roll.total >= needed;
    tended.emit(table, "support", figure.side, {
      figure: figure.id,
      patient: patient.id,
      dice: roll.dice,
      needed,
      succeeded,
    });
    if (!succeeded) return;
    const cure = yield* total("1d6", { by: figure.side, for: "healing" });
    heal(table, patient, Math.max(2, cure.total - 2), "support", cure.dice);
  },
};

const support = power("support", {
  summary:
    "POWER, on an adjacent friend, when neither is next to an enemy: if 2d6 plus its attack reaches the friend's defense, the friend heals d6 minus 2, and at least 2. This is not an attack.",
  rulings: ["Since it is not an attack, it has no criticals and cannot be rerolled by Probability Control."],
  hooks: () => offering(SUPPORT),
});

export const HEALING_POWERS: readonly Rule[] = [regeneration, support];
