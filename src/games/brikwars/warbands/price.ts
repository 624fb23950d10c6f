import { sum } from "../../../engine/lists.ts";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import { BODY_ARMOR, STATS, STOCK_UNITS, UPGRADE_COSTS, UPGRADES } from "./catalogue.ts";
import {
  abilityCost,
  classOf,
  isCharacter,
  isOn,
  learningCost,
  ownAbilities,
  stepCost,
  xcpOwned,
} from "./experience.ts";
import { plainGear, typedSteps } from "./profile.ts";
import type { Gear, UnitEntry } from "./warband-file.ts";

function bodyCost({ creation, stock, stats }: UnitEntry, rules: RuleChoices): number {
  if (!creation)
    return STOCK_UNITS[stock].cost + sum(STATS.map((stat) => stats[stat] * stepCost(stat, rules)));
  const { size, level, move, flies, mind } = creation;
  const minds = { none: 0, half: 0.5, full: 1 }[mind] * (1 + creation["extra-minds"]);
  return size * (level || 0.5) + (move / 2) * (flies ? 2 + level : 1) + size * (minds + stats.skill);
}

/** Before equipment and with the abilities that it was made with: what its class limits. */
export function figureCost(entry: UnitEntry, rules: RuleChoices): number {
  const extras = [
    ...STATS.map((stat) => typedSteps(entry, stat) * stepCost(stat, rules)),
    ...entry.abilities.map((id) => abilityCost(id, rules)),
    ...(entry.notes ?? []).map(({ cost }) => cost),
  ];
  return Math.max(0, bodyCost(entry, rules) + sum(extras));
}

export function gearCost(gear: Gear, rules: RuleChoices): number {
  if (gear.item === BODY_ARMOR.id) return gear.count * BODY_ARMOR.cost;
  const { upgrades, custom } = isOn(rules, "weapon-upgrades") ? gear : { upgrades: null, custom: null };
  const chart = upgrades ? sum(UPGRADES.map((upgrade) => upgrades[upgrade] * UPGRADE_COSTS[upgrade])) : 0;
  return gear.count * (custom?.cost ?? plainGear(gear).cost + chart);
}

/** For each of the warband's entries, what one model is worth in CP. */
export function modelCosts({ units }: { units: readonly UnitEntry[] }, rules: RuleChoices): number[] {
  const isHeroic = (entry: UnitEntry): boolean =>
    isOn(rules, "heroic-ego") && ownAbilities(entry).includes("heroic-ego");
  const egos = sum(units.filter(isHeroic).map(({ count }) => count));
  return units.map((entry) => {
    const figure = figureCost(entry, rules);
    const crankiness = isHeroic(entry) ? Math.min(egos - 1, figure / 2) : 0;
    const learning = classOf(entry, rules) === "leet" ? learningCost(entry) : 0;
    const xcp = isCharacter(entry, rules) ? xcpOwned(entry, rules) : 0;
    return figure - crankiness + learning + xcp + sum(entry.gear.map((gear) => gearCost(gear, rules)));
  });
}

export function warbandCost(warband: { units: readonly UnitEntry[] }, rules: RuleChoices): number {
  return sum(modelCosts(warband, rules).map((cost, at) => cost * (warband.units[at]?.count ?? 0)));
}
