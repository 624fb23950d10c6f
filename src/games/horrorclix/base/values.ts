import type { Grid } from "../../../boards/square/grid.ts";
import type { Aim, Strike } from "../model/combat.ts";
import { gridOf } from "../model/map.ts";
import { cardOf, isMinion, printedValue } from "../model/monsters.ts";
import {
  attackValue,
  bloodedAnyway,
  damageValue,
  defenseValue,
  isSheltered,
  rangeValue,
  regraded,
} from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import { monsterRule, unconfirmed } from "./sections.ts";

export function attackOf(table: Table, figure: Monster, targets?: readonly Monster[]): number {
  return attackValue.of(table, printedValue(table, figure, "attack"), { figure, targets });
}

export function defenseOf(table: Table, { figure, hindered }: Aim): number {
  return defenseValue.of(table, printedValue(table, figure, "defense"), { figure, hindered });
}

export function damageOf(table: Table, figure: Monster, strike?: Strike, target?: Monster): number {
  return damageValue.of(table, printedValue(table, figure, "damage"), { figure, strike, target });
}

/** A modifier gives no range to a monster that has none. */
export function rangeOf(table: Table, figure: Monster, target?: Monster): number {
  const { range } = cardOf(table, figure).printed;
  return range === 0 ? 0 : rangeValue.of(table, range, { figure, target });
}

export function isBlooded(table: Table, figure: Monster): boolean {
  return !isMinion(figure) && (figure.victims.length > 0 || bloodedAnyway.first(table, { figure }) === true);
}

export function powersReach(table: Table, figure: Monster): boolean {
  return isSheltered.first(table, { figure }) === undefined;
}

/** The map, with what counts as indoors under the rules in play. */
export function groundOf(table: Table): Grid {
  const grid = gridOf(table);
  return regraded.first(table, { grid }) ?? grid;
}

export const dials = monsterRule({
  id: "dials",
  name: "Dials",
  summary:
    "A dial is a row of clicks, each with speed, attack, defense and damage, and then skulls. Points, range and number of targets never change. A monster starts on its green line, click 1, or on a later red line if it has one. Each damage turns the dial one click, and reaching the skulls kills it: it leaves the map. Healing turns the dial back, no further than where it started.",
  unconfirmed: unconfirmed({
    recalled: "the layout of the dial, turning it for damage, and the limit on healing",
  }),
});

export const powers = monsterRule({
  id: "powers",
  name: "Powers and classes",
  summary:
    "A power on the dial works only while it shows; a continuous one is on the card and always works. A static power needs no action. A dependent power belongs to a move, a close attack or a range attack and lasts for that action: you may use one in each action, or none. A cabal power is shared by all friends with that cabal symbol, except those that are insane or possessed. Classes, such as Vampire or Guardian, do nothing until a rule or a card asks for them.",
  unconfirmed: unconfirmed({ recalled: "which type each power is", ours: "a dependent power is optional" }),
});

export const combatValues = monsterRule({
  id: "combat-values",
  name: "Combat values",
  summary:
    "Start from the printed value and replace it, if anything does: halving is a replacement, and rounds up. Then add the modifiers, which together move it by no more than 3 either way, whatever a card says. No value falls below 0.",
  unconfirmed: unconfirmed({ recalled: "that halving is a replacement" }),
});
