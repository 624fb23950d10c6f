import type { Appraisal } from "../../engine/contract/appraisal.ts";
import { sum } from "../../engine/lists.ts";
import { type ArmyData, armyFrom } from "./content/army.ts";

/** Blocks are bought during play, so an army has no limit: its price is that of every block at full strength. */
export function appraiseArmy(army: ArmyData, budget?: number): Appraisal {
  const { kinds, spells } = armyFrom(army);
  const items = kinds.map(({ name, pool, cost, steps }) => ({
    name: `${name} ×${pool}`,
    cost: pool * cost * steps,
  }));
  const cost = sum(items.map((item) => item.cost));
  const isOver = budget !== undefined && cost > budget;
  return {
    cost,
    unit: "GP",
    budget: budget ?? null,
    problems: isOver ? [`${army.name} costs ${cost} GP, over the limit of ${budget}.`] : [],
    warnings: spells.length === 0 ? [`${army.name} has no spells for its wizards to cast.`] : [],
    items,
  };
}
