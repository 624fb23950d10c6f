import type { Explained } from "../../../engine/values.ts";
import { halved } from "../../clix/dial.ts";
import type { Aim, Reach, Strike } from "../model/combat.ts";
import { cardOf, printedValue } from "../model/figures.ts";
import { attackValue, COMBAT_VALUES, damageValue, defenseValue, rangeValue } from "../model/points.ts";
import type { Figure, Table, Value } from "../model/state.ts";
import { FROM_OTHER_EDITIONS, figureRule } from "./sections.ts";

export function attackOf(table: Table, figure: Figure, strike?: Strike): number {
  return attackValue.of(table, printedValue(table, figure, "attack"), { figure, strike });
}

export function defenseOf(table: Table, { figure, hindered }: Aim, strike?: Strike): number {
  const printed = printedValue(table, figure, "defense");
  return strike?.printedDefense ? printed : defenseValue.of(table, printed, { figure, strike, hindered });
}

export function damageOf(table: Table, figure: Figure, strike?: Strike): number {
  return damageValue.of(table, printedValue(table, figure, "damage"), { figure, strike });
}

export function rangeOf(table: Table, figure: Figure, reach?: Reach): number {
  return rangeValue.of(table, cardOf(table, figure).printed.range, { figure, reach });
}

export function explainStrike(
  table: Table,
  figure: Figure,
  strike: Strike,
  { figure: target, hindered }: Aim,
): Record<"attack" | "defense" | "damage", Explained> {
  const defense = printedValue(table, target, "defense");
  return {
    attack: attackValue.explain(table, printedValue(table, figure, "attack"), { figure, strike }),
    defense: strike.printedDefense
      ? { base: defense, parts: [], value: defense }
      : defenseValue.explain(table, defense, { figure: target, strike, hindered }),
    damage: damageValue.explain(table, printedValue(table, figure, "damage"), { figure, strike }),
  };
}

export const VALUES = Object.keys(COMBAT_VALUES) as Value[];

export const dials = figureRule({
  id: "dials",
  name: "Dials",
  summary:
    "A dial is a row of clicks. Each click gives speed, attack, defense and damage, and each of those slots may show one power: a colour for a standard power, or white for a special one described on the card. Traits apply on every click. Each damage taken turns the dial one click, and going past the last click knocks the figure out. Healing turns it back, never past the start.",
  unconfirmed: FROM_OTHER_EDITIONS,
});

export const combatValues = figureRule({
  id: "combat-values",
  name: "The Rule of 3",
  summary:
    "Start from the printed value. Replace it first, if anything does: halving counts, and rounds up each time. Then add all the modifiers, which together can move it by no more than 3 either way. No value falls below 0, and a stated minimum comes last. Copies of a unique modifier count once.",
  unconfirmed: FROM_OTHER_EDITIONS,
  hooks: () => [
    rangeValue.replace("always", (_table, { reach }, _self, range) =>
      reach?.halfRange ? halved(range) : undefined,
    ),
    rangeValue.clamp("always", (_table, { reach }, _self, range) =>
      Math.max(range, reach?.minimumRange ?? 0),
    ),
  ],
});
