import { rulesIn } from "../../../engine/rule.ts";
import { armorBonus, attacksValue, flightValue, moveValue, skillBonus } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { itemAt } from "../model/units.ts";
import type { Enchantment } from "../terms/profile.ts";

function lent(
  effect: Exclude<keyof Enchantment, "abilities">,
): (table: Table, context: { unit: Unit }) => number {
  return (table, { unit }) => {
    let amount = 0;
    for (const index of unit.held) amount += itemAt(table, index).enchantment?.[effect] ?? 0;
    return amount;
  };
}

export const imbuedWeapons = rulesIn(
  "Warbands",
  "fixed",
  "house",
)({
  id: "imbued-weapons",
  name: "Imbued weapon",
  summary:
    "A magic item works for whoever has it in hand, and does nothing while it is stowed or lying on the table. It can lend Skill, Move, Armor, Attacks and special abilities. One that grants flight lets that many inches of its holder's Move be flown each turn.",
  unconfirmed: "That flight converts Move rather than adding to it is our own decision.",
  hooks: () => [
    skillBonus.add("always", lent("skill")),
    moveValue.add("always", lent("move")),
    armorBonus.add("always", lent("armor")),
    attacksValue.add("always", lent("attacks")),
    flightValue.add("always", lent("flight")),
  ],
});
