import { sum } from "../../../engine/dice.ts";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import { ABILITIES } from "../model/ability-list.ts";
import { BODY_ARMOR, STATS, STEP_COSTS, STOCK_UNITS } from "./catalogue.ts";
import { plainGear } from "./profile.ts";
import type { Gear, UnitEntry, Warband } from "./warband-file.ts";

function bodyCost({ creation, stock, stats }: UnitEntry): number {
  if (!creation) return STOCK_UNITS[stock].cost + sum(STATS.map((stat) => stats[stat] * STEP_COSTS[stat]));
  const { size, level, move, flies, mind } = creation;
  const minds = { none: 0, half: 0.5, full: 1 }[mind] * (1 + creation["extra-minds"]);
  return size * (level || 0.5) + (move / 2) * (flies ? 2 + level : 1) + size * (minds + stats.skill);
}

function gearCost(gear: Gear): number {
  if (gear.item === BODY_ARMOR.id) return BODY_ARMOR.cost;
  const { damage = 0, range = 0, use = 0, shots = 0 } = gear.upgrades ?? {};
  return gear.count * (gear.custom?.cost ?? plainGear(gear).cost + damage + range + use + 3 * shots);
}

/** For each of the warband's entries, what one model is worth in CP. */
export function modelCosts({ units }: Warband, choices: RuleChoices): number[] {
  return units.map(
    (entry) =>
      bodyCost(entry) +
      sum(entry.gear.map(gearCost)) +
      sum(entry.abilities.map((id) => Number(choices[id]?.settings.cost ?? ABILITIES[id].cost))),
  );
}
