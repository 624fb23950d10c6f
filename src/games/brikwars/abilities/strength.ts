import { CHARGING } from "../base/modifiers.ts";
import { type Blow, isClose } from "../model/combat.ts";
import {
  allowsGrip,
  armorBonus,
  burdenValue,
  chargesWithAnything,
  damageBonus,
  damageTaken,
  neverSkirmishes,
  skillBonus,
} from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { hasMark } from "../model/units.ts";
import { abilitiesIn } from "./ability.ts";

export const strengthAbility = abilitiesIn("Special abilities: strength");

function fervour(_table: Table, { unit, blow }: { unit: Unit; blow?: Blow }): number | undefined {
  return isClose(blow) && hasMark(unit, CHARGING) ? 2 : undefined;
}

export const STRENGTH_ABILITIES = [
  strengthAbility("mighty-warrior", {
    summary:
      "It adds to the Damage of a close combat attack whatever its Skill roll beat the weapon's Use by.",
    hooks: () => [damageBonus.add("unit", (_table, { blow }) => (isClose(blow) ? blow.margin : undefined))],
  }),
  strengthAbility("hardy-boy", {
    summary: "Every attack deals it 2 less Damage.",
    rulings: ["That goes for blasts, and for each hit of a combined attack."],
    hooks: () => [damageTaken.reduce("unit", () => 2)],
  }),
  strengthAbility("capable-athlete", {
    summary: "Weapons and armor take nothing off its Move.",
    hooks: () => [burdenValue.replace("unit", () => 0)],
  }),
  strengthAbility("bulging-biceps", {
    summary:
      "It never has to skirmish with a Two-Handed Weapon, and on foot it can hold one together with a shield.",
    hooks: () => [
      neverSkirmishes.give("unit", () => true),
      allowsGrip.give("unit", (_table, { unit, items }) => {
        const isPair =
          items.some(({ grade }) => grade === "two-handed") && items.some(({ kind }) => kind === "shield");
        return (isPair && unit.on === null) || undefined;
      }),
    ],
  }),
  strengthAbility("fervent-charge", {
    summary:
      "Any close combat weapon gains Momentum dice in its hands, pointed or not. While it charges it has +2 Skill, Damage and Armor in close combat.",
    hooks: () => [
      chargesWithAnything.give("unit", () => true),
      skillBonus.add("unit", fervour),
      damageBonus.add("unit", fervour),
      armorBonus.add("unit", fervour),
    ],
  }),
];
