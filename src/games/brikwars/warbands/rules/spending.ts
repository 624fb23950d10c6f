import { STATS } from "../catalogue.ts";
import { classOf, ownAbilities } from "../experience.ts";
import { checked } from "./check.ts";
import { warbandSwitch } from "./sections.ts";

export const levelling = checked(warbandSwitch, {
  id: "levelling",
  name: "Levelling",
  summary:
    "XcP raise a statistic one step at a time. The first step costs 1, the second 2, and so on; steps of HP start at 2. Steps that were bought with CP do not put the price up.",
  needs: ["unit-classes"],
  *whenOff({ levels }) {
    if (STATS.some((stat) => levels[stat] > 0)) yield "cannot raise a statistic with XcP: levelling is off.";
  },
});

export const abilityCosts = checked(warbandSwitch, {
  id: "ability-costs",
  name: "Ability costs",
  summary:
    "A new unit buys abilities at their prices in CP. A Hero or Champion can also buy one with XcP, for 1 more than the number that it already has. Only the Hero can have Heroic Ego, and only an attuned unit Magicks.",
  rulings: [
    "After its creation a Leet pays the same rising price, but in CP.",
    "A Grunt or a Special keeps the abilities that it was made with.",
    "Off, a unit fights without the abilities that it has learned.",
  ],
  needs: ["unit-classes"],
  *unit(entry, rules) {
    const unitClass = classOf(entry, rules);
    const all = [...ownAbilities(entry), ...entry.gear.flatMap(({ magic }) => magic?.abilities ?? [])];
    if (entry.learned.length > 0 && (unitClass === "grunt" || unitClass === "special"))
      yield "cannot learn abilities: only a Hero, Champion or Leet can.";
    if (all.includes("heroic-ego") && unitClass !== "hero")
      yield "cannot have Heroic Ego, which is for the Hero only.";
    if (all.includes("magicks") && !entry.tags.includes("attuned")) yield "must be attuned to have Magicks.";
  },
  *whenOff({ learned }) {
    if (learned.length > 0) yield "can have only the abilities that it was made with: ability costs are off.";
  },
});
